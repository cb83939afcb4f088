import clsx from 'clsx';
import type { ReactNode } from 'react';

/** Give it the size of what is loading. It is still at first, since drawing frames would slow that down. */
export function Skeleton({ className = 'h-24' }: { className?: string }): ReactNode {
  return (
    <div
      role="status"
      className={clsx('rounded-card bg-sunken animate-pulse [animation-delay:2s]', className)}
    >
      <span className="sr-only">Loading</span>
    </div>
  );
}
