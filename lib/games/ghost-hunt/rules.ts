import { z } from 'zod';
import type { Game } from '@/lib/games/contract';
import { illegalMove } from '@/lib/games/illegal-move';
import { shareByMoves } from '@/lib/games/share';
import { chase, fromTheStart, type GhostMove, type GhostState, hasEscaped, isCaught } from './chase';
import { generateMaze } from './generate';
import { STEPS } from './maze';

const LEVELS = {
  '1': { size: 5, ghostSpeed: 1, par: 7, detour: 2 },
  '2': { size: 5, ghostSpeed: 2, par: 9, detour: 2 },
  '3': { size: 6, ghostSpeed: 2, par: 12, detour: 4 },
  '4': { size: 6, ghostSpeed: 2, par: 15, detour: 6 },
  '5': { size: 7, ghostSpeed: 2, par: 18, detour: 8 },
  '6': { size: 7, ghostSpeed: 2, par: 21, detour: 10 },
};

export const ghostHuntSettings = z.object({
  game: z.literal('ghost-hunt'),
  level: z.enum(['1', '2', '3', '4', '5', '6']),
});

function whyNot(state: GhostState, move: GhostMove): string {
  if (move.type === 'undo') return 'There is nothing to undo.';
  if (move.type === 'surrender') return 'The ghost has not caught you.';
  return isCaught(state) ? 'The ghost has you. Undo, or restart the level.' : 'A wall is in the way.';
}

export const ghostHunt: Game<z.infer<typeof ghostHuntSettings>, GhostState, GhostMove, GhostState> = {
  move: z.discriminatedUnion('type', [
    z.object({ type: z.literal('step'), step: z.enum(STEPS) }),
    z.object({ type: z.enum(['undo', 'restart', 'surrender']) }),
  ]),

  create({ level }, { random }) {
    const { maze, start } = generateMaze(LEVELS[level], random);
    return { maze, par: LEVELS[level].par, moves: 0, ...fromTheStart(start) };
  },

  play(state, move) {
    const next = chase(state, move);
    if (!next) throw illegalMove(whyNot(state, move));
    return next;
  },

  view: (state) => state,

  score(state) {
    const { moves, par, surrendered } = state;
    if (hasEscaped(state))
      return { won: true, score: moves, share: shareByMoves(moves, 2 * par), ranked: true };
    return surrendered ? { won: false, score: moves, share: 0, ranked: false } : undefined;
  },
};
