import { indexes, shuffled } from '@/lib/games/chance';
import type { Card } from '@/lib/games/decks/deck';
import type { Random } from '@/lib/rules/random';
import type { Drop } from './replay';

export interface StormPlan {
  words: number;
  /** The typing that keeps up with the first word and with the last, in letters a second. */
  pace: readonly [number, number];
  /** How long the first word and the last take to fall. */
  fallMs: readonly [number, number];
}

const FIRST_DROP_MS = 500;
const READING_MS = 500;

export function dealStorm(
  cards: readonly Card[],
  { words, pace, fallMs }: StormPlan,
  random: Random,
): Drop[] {
  const passes = indexes(Math.ceil(words / cards.length));
  let startsMs = FIRST_DROP_MS;
  return passes
    .flatMap(() => shuffled(cards, random))
    .slice(0, words)
    .map((card, index) => {
      const rising = ([first, last]: readonly [number, number]): number =>
        first + ((last - first) * index) / (words - 1);
      const drop = { ...card, startsMs, landsMs: startsMs + Math.round(rising(fallMs)), across: random() };
      startsMs += READING_MS + Math.round((1000 * card.term.length) / rising(pace));
      return drop;
    });
}
