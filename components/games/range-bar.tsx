import type { ReactNode } from 'react';
import { type Guess, narrowed, type Range } from '@/lib/games/guessing';

/** The stretch of the range that can still hold the secret. */
export function RangeBar({ range, guesses }: { range: Range; guesses: readonly Guess[] }): ReactNode {
  const { min, max } = narrowed(range, guesses);
  const percent = (numbers: number): string => `${(100 * numbers) / (range.max - range.min + 1)}%`;
  return (
    <div className="flex flex-col gap-1">
      <div className="bg-line h-4 overflow-hidden rounded-full">
        <div
          className="bg-brand h-full min-w-1.5 rounded-full transition-all duration-500"
          style={{ marginLeft: percent(min - range.min), width: percent(max - min + 1) }}
        />
      </div>
      <p className="text-muted flex justify-between text-sm font-semibold">
        <span aria-hidden>{range.min}</span>
        <span className="text-ink">{min === max ? 'One number is left' : `It is from ${min} to ${max}`}</span>
        <span aria-hidden>{range.max}</span>
      </p>
    </div>
  );
}
