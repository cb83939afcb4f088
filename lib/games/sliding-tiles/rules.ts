import { z } from 'zod';
import type { Game } from '@/lib/games/contract';
import { illegalMove } from '@/lib/games/illegal-move';
import { shareByMoves } from '@/lib/games/share';
import { DEFAULT_UNDOS, MAX_UNDOS } from './info';
import { dealTiles, isSolved, moveTiles, type TilesMove, type TilesState } from './tiles';

const LEVELS = { '3x3': { size: 3, par: 60 }, '4x4': { size: 4, par: 180 }, '5x5': { size: 5, par: 450 } };

export const slidingTilesSettings = z.object({
  game: z.literal('sliding-tiles'),
  level: z.enum(['3x3', '4x4', '5x5']),
  undos: z.int().min(0).max(MAX_UNDOS, `Allow at most ${MAX_UNDOS} undos.`).optional(),
});

export const slidingTiles: Game<z.infer<typeof slidingTilesSettings>, TilesState, TilesMove, TilesState> = {
  move: z.discriminatedUnion('type', [
    z.object({ type: z.literal('slide'), tile: z.int().min(1) }),
    z.object({ type: z.literal('undo') }),
  ]),

  create: ({ level, undos = DEFAULT_UNDOS }, { random }) => ({
    ...LEVELS[level],
    tiles: dealTiles(LEVELS[level].size, random),
    moves: 0,
    undosLeft: undos,
    history: [],
  }),

  play(state, move) {
    const next = moveTiles(state, move);
    if (next) return next;
    throw illegalMove(
      move.type === 'undo' ? 'There is nothing to undo.' : 'That tile is not in line with the gap.',
    );
  },

  view: (state) => state,

  score({ tiles, moves, par, size }) {
    if (!isSolved(tiles)) return undefined;
    const scoreAtPar = 1000 * (size - 2);
    const score = Math.round((2 * scoreAtPar * par) / (par + moves));
    return { won: true, score, share: shareByMoves(moves, par), ranked: true };
  },
};
