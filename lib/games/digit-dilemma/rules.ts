import { z } from 'zod';
import { between } from '@/lib/games/chance';
import type { Game } from '@/lib/games/contract';
import { type Guess, guessProblem, judgeGuess, type Range } from '@/lib/games/guessing';
import { illegalMove } from '@/lib/games/illegal-move';
import { guessesToFind, shareByTries } from '@/lib/games/share';
import { invalid } from '@/lib/rules/refusal';

const HIGHEST = { easy: 20, medium: 50, hard: 100 };

export const digitDilemmaSettings = z.object({
  game: z.literal('digit-dilemma'),
  level: z.enum(['easy', 'medium', 'hard']),
});

const move = z.object({ type: z.literal('guess'), value: z.number() });
export type DigitMove = z.infer<typeof move>;

interface DigitState {
  range: Range;
  secret: number;
  guesses: Guess[];
}

export interface DigitView {
  range: Range;
  par: number;
  guesses: Guess[];
  /** Only once the game is over. */
  number?: number;
}

export const digitDilemma: Game<z.infer<typeof digitDilemmaSettings>, DigitState, DigitMove, DigitView> = {
  move,

  create: ({ level }, { random }) => ({
    range: { min: 1, max: HIGHEST[level] },
    secret: between(1, HIGHEST[level], random),
    guesses: [],
  }),

  play(state, { value }) {
    const problem = guessProblem(value, state.range);
    if (problem) throw invalid('move.value', problem, 'out_of_range');
    if (state.guesses.some((guess) => guess.value === value)) {
      throw illegalMove(`You have already tried ${value}. It was not counted again.`);
    }
    return { ...state, guesses: [...state.guesses, { value, verdict: judgeGuess(value, state.secret) }] };
  },

  view: ({ range, guesses, secret }, { over }) => ({
    range,
    par: guessesToFind(range.max),
    guesses,
    ...(over && { number: secret }),
  }),

  score({ range, guesses }) {
    if (guesses.at(-1)?.verdict !== 'right') return undefined;
    const share = shareByTries(guesses.length, guessesToFind(range.max));
    return { won: true, score: guesses.length, share, ranked: true };
  },
};
