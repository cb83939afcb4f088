import clsx from 'clsx';
import type { ReactNode } from 'react';

interface ProgressProps {
  /** For screen readers. */
  label: string;
  value: number;
  max: number;
  className?: string;
}

export function Progress({ label, value, max, className }: ProgressProps): ReactNode {
  const share = max > 0 ? Math.min(1, value / max) : 0;
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={value}
      aria-valuemax={max}
      className={clsx('bg-line h-2.5 min-w-16 overflow-hidden rounded-full', className)}
    >
      <div
        className="bg-brand h-full rounded-full transition-[width] duration-500"
        style={{ width: `${share * 100}%` }}
      />
    </div>
  );
}
