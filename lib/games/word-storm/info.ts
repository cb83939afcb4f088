import type { GameInfo } from '@/lib/games/contract';

export const wordStormInfo: GameInfo = {
  title: 'Word Storm',
  tagline: 'Type the words away before they land.',
  levels: [
    { id: 'easy', label: 'Drizzle', detail: '15 words' },
    { id: 'medium', label: 'Downpour', detail: '25 words' },
    { id: 'hard', label: 'Tempest', detail: '40 words' },
  ],
  help: [
    'Type a falling word to clear it. Case, accents and spaces do not matter, and you need not press Enter.',
    'The words come faster and faster. The storm wins when three have landed.',
    'A word scores 10 points a letter, and up to twice that the higher you catch it.',
    'Enter clears what you have typed. Only games on a built-in deck go on the scoreboard.',
  ],
  shareRule: 'You earn the share of the storm’s words that you clear.',
  unit: ['point', 'points'],
  best: 'highest',
  usesDeck: true,
  needsQuestion: true,
  simultaneous: true,
};
