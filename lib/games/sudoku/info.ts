import type { GameInfo } from '@/lib/games/contract';

export const STERN_AFTER_MISTAKES = 4;

export const sudokuInfo: GameInfo = {
  title: 'Sudoku',
  tagline: 'One to nine in every row, column and box.',
  levels: [
    { id: 'easy', label: 'Easy', detail: '45 given' },
    { id: 'medium', label: 'Medium', detail: '35 given' },
    { id: 'hard', label: 'Hard', detail: '28 given' },
  ],
  help: [
    'Fill the grid so that every row, column and box holds 1 to 9. There is exactly one solution.',
    'Choose a cell, then a digit. On a keyboard: arrows, digits, Backspace, N for notes and H for a hint.',
    'A puzzle is worth 1,000 points on easy, 2,000 on medium and 3,000 on hard, and up to a fifth more for speed.',
    'A wrong entry costs 5% and a hint 10%. You have three hints. Notes are free.',
  ],
  shareRule: 'Solve it for all the points, less 5% for each wrong entry and 10% for each hint, down to 10%.',
  unit: ['point', 'points'],
  best: 'highest',
  ranksAcrossLevels: true,
  simultaneous: true,
};
