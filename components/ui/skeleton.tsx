import clsx from 'clsx';
import type { ReactNode } from 'react';

/** Give it the size of what is loading. */
export function Skeleton({ className = 'h-24' }: { className?: string }): ReactNode {
  return (
    <div role="status" className={clsx('rounded-card bg-sunken animate-pulse', className)}>
      <span className="sr-only">Loading</span>
    </div>
  );
}
