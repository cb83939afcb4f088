import type { GameInfo } from '@/lib/games/contract';

export const digitDilemmaInfo: GameInfo = {
  title: 'Digit Dilemma',
  tagline: 'Find the secret number in the fewest guesses.',
  levels: [
    { id: 'easy', label: 'Easy', detail: '1 to 20' },
    { id: 'medium', label: 'Medium', detail: '1 to 50' },
    { id: 'hard', label: 'Hard', detail: '1 to 100' },
  ],
  help: [
    'Guess the secret number. Each guess tells you to go higher or lower.',
    'A guess that is out of range, or that you have already made, is not counted.',
    'Fewest guesses is best. If you give up, you are shown the number.',
  ],
  shareRule:
    'Find it within par (5 guesses on easy, 6 on medium, 7 on hard) for all the points. Each further guess costs 10%, down to 30%.',
  unit: ['guess', 'guesses'],
  best: 'lowest',
};
