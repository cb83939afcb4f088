import type { GameInfo } from '@/lib/games/contract';

export const UNDOS = 5;

export const ghostHuntInfo: GameInfo = {
  title: 'Ghost Hunt',
  tagline: 'Outwit the ghost and reach the door.',
  levels: [
    { id: '1', label: 'Level 1', detail: 'The porch' },
    { id: '2', label: 'Level 2', detail: 'The hall' },
    { id: '3', label: 'Level 3', detail: 'The stacks' },
    { id: '4', label: 'Level 4', detail: 'The cellar' },
    { id: '5', label: 'Level 5', detail: 'The attic' },
    { id: '6', label: 'Level 6', detail: 'The tower' },
  ],
  help: [
    'Reach the door, where the ghost cannot catch you. Swipe, tap the arrows or use the arrow keys. W waits a turn.',
    'After each of your moves the ghost takes two steps (one on level 1), along the line closest to straight at you. When across and down are as good, it goes across.',
    'It never steps away from you, so you can trap it behind a wall. Every maze is new, and can be won in par.',
    'You have five undos (U). Restarting (R) renews them, but your moves keep counting. Fewest moves is best.',
  ],
  shareRule:
    'Escape within twice par for all the points. Beyond that you earn twice par divided by your moves, and at least half. Surrendering to the ghost earns nothing.',
  unit: ['move', 'moves'],
  best: 'lowest',
  needsQuestion: true,
};
