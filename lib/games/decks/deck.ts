export interface Card {
  term: string;
  definition: string;
}

export interface Deck {
  name: string;
  cards: Card[];
}

/** The fewest cards is what the largest Memory Match board needs, so that any deck plays at any level. */
export const DECK_LIMITS = { minCards: 9, maxCards: 200, termLength: 30, definitionLength: 120 };

export const BUILT_IN_DECK_IDS = ['campus-life', 'web-terms'] as const;
export type BuiltInDeckId = (typeof BUILT_IN_DECK_IDS)[number];

export const BUILT_IN_DECK_NAMES: Record<BuiltInDeckId, string> = {
  'campus-life': 'Campus life',
  'web-terms': 'HTML, CSS and JavaScript',
};

/** A built-in deck by its id, or a copy of anyone's deck, which later edits do not touch. */
export type DeckChoice = BuiltInDeckId | Deck;
