import type { ReactNode } from 'react';
import { formatDuration } from '@/lib/rules/format';
import { SECOND_MS } from '@/lib/rules/time';

/** Large tiles of days, hours, minutes and seconds. */
export function Countdown({ label, ms }: { label: string; ms: number }): ReactNode {
  const seconds = Math.ceil(Math.max(0, ms) / SECOND_MS);
  const tiles = [
    { unit: 'days', amount: Math.floor(seconds / 86_400) },
    { unit: 'hours', amount: Math.floor(seconds / 3600) % 24 },
    { unit: 'min', amount: Math.floor(seconds / 60) % 60 },
    { unit: 'sec', amount: seconds % 60 },
  ].filter(({ unit, amount }) => unit !== 'days' || amount > 0);
  return (
    <div
      role="timer"
      aria-label={`${label} ${formatDuration(seconds * SECOND_MS)}`}
      className="flex flex-wrap gap-2"
    >
      {tiles.map(({ unit, amount }) => (
        <p
          key={unit}
          aria-hidden
          className="bg-hero min-w-0 grow basis-[3rem] rounded-2xl border border-white/30 py-2.5 text-center text-white sm:max-w-28"
        >
          <span
            translate="no"
            className="font-display block text-3xl font-extrabold tabular-nums sm:text-5xl"
          >
            {String(amount).padStart(2, '0')}
          </span>
          <span className="eyebrow max-sm:tracking-normal">{unit}</span>
        </p>
      ))}
    </div>
  );
}
