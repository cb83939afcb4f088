import clsx from 'clsx';
import { ArrowDown, ArrowUp, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { TONES } from '@/components/ui/tone';
import type { Guess } from '@/lib/games/guessing';

export const VERDICTS = {
  low: { Icon: ArrowUp, tone: TONES.info, words: 'too low' },
  high: { Icon: ArrowDown, tone: TONES.warning, words: 'too high' },
  right: { Icon: Star, tone: 'bg-gold text-on-accent', words: 'right' },
};

/** The arrow points the way to the secret. */
export function GuessChip({ guess, spelled }: { guess: Guess; spelled?: boolean }): ReactNode {
  const { Icon, tone, words } = VERDICTS[guess.verdict];
  return (
    <span
      className={clsx('animate-pop inline-flex items-center gap-1 rounded-full px-2.5 py-1 font-bold', tone)}
    >
      {guess.value} <span className={spelled ? 'text-sm' : 'sr-only'}>{words}</span>
      <Icon className="size-4" strokeWidth={3} />
    </span>
  );
}
