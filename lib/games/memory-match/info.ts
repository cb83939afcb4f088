import type { GameInfo } from '@/lib/games/contract';

export const memoryMatchInfo: GameInfo = {
  title: 'Memory Match',
  tagline: 'Pair each term with what it means.',
  levels: [
    { id: 'easy', label: 'Easy', detail: '4 pairs' },
    { id: 'medium', label: 'Medium', detail: '6 pairs' },
    { id: 'hard', label: 'Hard', detail: '9 pairs' },
  ],
  help: [
    'Flip two cards a turn. A term and its definition make a pair, and stay face up.',
    'Two cards that do not match stay up until your next flip, so take your time to read them.',
    'On a keyboard, move with the arrows and flip with Enter. Fewest turns is best.',
  ],
  shareRule:
    'Match them all within par (two turns a pair) for all the points. Beyond that you earn par divided by your turns, and at least half.',
  unit: ['turn', 'turns'],
  best: 'lowest',
  usesDeck: true,
};
