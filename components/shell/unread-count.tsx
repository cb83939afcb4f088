import clsx from 'clsx';
import type { ReactNode } from 'react';

export function UnreadCount({ count, className }: { count: number; className: string }): ReactNode {
  if (count === 0) return null;
  return (
    <span
      className={clsx(
        'bg-accent text-on-accent min-w-5 rounded-full px-1.5 text-center text-xs leading-5 font-extrabold',
        className,
      )}
    >
      {count > 99 ? '99+' : count}
      <span className="sr-only"> unread</span>
    </span>
  );
}
