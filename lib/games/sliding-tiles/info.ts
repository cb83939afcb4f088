import type { GameInfo } from '@/lib/games/contract';

export const DEFAULT_UNDOS = 3;
export const MAX_UNDOS = 10;

export const slidingTilesInfo: GameInfo = {
  title: 'Sliding Tiles',
  tagline: 'Slide the pieces back into order.',
  levels: [
    { id: '3x3', label: '3 × 3', detail: '8 tiles' },
    { id: '4x4', label: '4 × 4', detail: '15 tiles' },
    { id: '5x5', label: '5 × 5', detail: '24 tiles' },
  ],
  help: [
    'Put the tiles in order, row by row, with the gap at the bottom right. Every board can be solved.',
    'Tap a tile in line with the gap, swipe, or use the arrow keys. Each tile that slides is a move.',
    'An undo (or U) takes back your last slide and its moves.',
    'Solving in par scores 1,000 on 3 × 3, 2,000 on 4 × 4 and 3,000 on 5 × 5. Fewer moves score more.',
    'A picture that you pick stays on your device.',
  ],
  shareRule:
    'Solve it within par (60 moves on 3 × 3, 180 on 4 × 4, 450 on 5 × 5) for all the points. Beyond that you earn par divided by your moves, and at least half.',
  unit: ['point', 'points'],
  best: 'highest',
  ranksAcrossLevels: true,
  needsQuestion: true,
};
