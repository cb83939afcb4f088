import { z } from 'zod';
import type { Game } from '@/lib/games/contract';
import { cardsOf } from '@/lib/games/decks/built-in';
import { deckChoice } from '@/lib/games/decks/schema';
import { illegalMove } from '@/lib/games/illegal-move';
import { invalid } from '@/lib/rules/refusal';
import { dealStorm, type StormPlan } from './deal';
import { type Drop, dropClearedBy, replay, withEntry } from './replay';

const LEVELS = {
  easy: { words: 15, pace: [2.5, 4], fallMs: [10_000, 7000] },
  medium: { words: 25, pace: [3.5, 6.5], fallMs: [9000, 5500] },
  hard: { words: 40, pace: [5, 11], fallMs: [7500, 4000] },
} satisfies Record<string, StormPlan>;

/** How far a phone's stopwatch may run ahead of the server's. */
const AHEAD_MS = 1000;
/** How long an entry may take to arrive. A slower one is timed as if it had taken this long. */
const DELAY_MS = 5000;

export const wordStormSettings = z.object({
  game: z.literal('word-storm'),
  level: z.enum(['easy', 'medium', 'hard']),
  deck: deckChoice,
});

const atMs = z.int().min(0);
const move = z.discriminatedUnion('type', [
  z.object({ type: z.literal('start') }),
  z.object({ type: z.literal('enter'), text: z.string().max(100), atMs }),
  /** Stops the clock. It is also how a board says that the last word has landed. */
  z.object({ type: z.literal('pause'), atMs }),
]);
export type StormMove = z.infer<typeof move>;

interface StormState {
  drops: Drop[];
  ranked: boolean;
  /** How far the storm has been replayed. */
  reachedMs: number;
  /** While it runs: the time on the server's clock at which the storm's own clock read zero. */
  zeroMs?: number;
}

export interface StormView {
  words: number;
  /** Empty until the storm first starts. */
  drops: Drop[];
  running: boolean;
  elapsedMs: number;
}

/** The moment that a move counts for: the one it claims, held to what the server's clock allows. */
function momentOf({ reachedMs, zeroMs }: StormState, claimedMs: number, nowMs: number): number {
  if (zeroMs === undefined) throw illegalMove('The storm is not running.');
  const elapsedMs = nowMs - zeroMs;
  if (claimedMs > elapsedMs + AHEAD_MS) throw invalid('move.atMs', 'That moment has not come yet.');
  return Math.max(claimedMs, reachedMs, elapsedMs - DELAY_MS);
}

export const wordStorm: Game<z.infer<typeof wordStormSettings>, StormState, StormMove, StormView> = {
  move,

  create: ({ level, deck }, { random }) => ({
    drops: dealStorm(cardsOf(deck), LEVELS[level], random),
    ranked: typeof deck === 'string',
    reachedMs: 0,
  }),

  play(state, next, { nowMs }) {
    if (next.type === 'start') return { ...state, zeroMs: state.zeroMs ?? nowMs - state.reachedMs };
    const reachedMs = momentOf(state, next.atMs, nowMs);
    if (next.type === 'pause') return { drops: state.drops, ranked: state.ranked, reachedMs };
    if (dropClearedBy(state.drops, next.text, next.atMs) < 0) throw illegalMove('That word is not falling.');
    if (replay(state.drops, reachedMs).over) return { ...state, reachedMs };
    return { ...state, reachedMs, drops: withEntry(state.drops, next.text, reachedMs) };
  },

  view({ drops, reachedMs, zeroMs }, { over, nowMs }) {
    const running = zeroMs !== undefined && !over;
    return {
      words: drops.length,
      drops: zeroMs !== undefined || reachedMs > 0 ? drops : [],
      running,
      elapsedMs: running ? nowMs - zeroMs : reachedMs,
    };
  },

  score({ drops, reachedMs, ranked }) {
    const { over, lives, score, cleared } = replay(drops, reachedMs);
    if (!over) return undefined;
    return { won: lives > 0, score, share: cleared / drops.length, ranked: ranked && score > 0 };
  },
};
