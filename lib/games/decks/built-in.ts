import { CAMPUS_LIFE } from './campus-life';
import type { BuiltInDeckId, Card, DeckChoice } from './deck';
import { WEB_TERMS } from './web-terms';

const DEFINITIONS: Record<BuiltInDeckId, Record<string, string>> = {
  'campus-life': CAMPUS_LIFE,
  'web-terms': WEB_TERMS,
};

export function cardsOf(deck: DeckChoice): Card[] {
  if (typeof deck !== 'string') return deck.cards;
  return Object.entries(DEFINITIONS[deck]).map(([term, definition]) => ({ term, definition }));
}
