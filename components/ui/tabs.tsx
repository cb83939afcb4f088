import clsx from 'clsx';
import Link from 'next/link';
import type { ReactNode } from 'react';

interface TabsProps {
  label: string;
  tabs: readonly { href: string; label: ReactNode; current: boolean; count?: number }[];
}

/** Links, so that each tab has an address. */
export function Tabs({ label, tabs }: TabsProps): ReactNode {
  return (
    <nav
      aria-label={label}
      className="bg-sunken flex w-full max-w-full flex-wrap gap-1 rounded-2xl p-1 sm:w-fit print:hidden"
    >
      {tabs.map((tab) => (
        <Link
          key={tab.href}
          href={tab.href}
          scroll={false}
          prefetch={false}
          aria-current={tab.current ? 'page' : undefined}
          className={clsx(
            'flex min-h-11 min-w-12 grow items-center justify-center gap-1.5 rounded-xl px-1.5 text-center font-bold -outline-offset-2 sm:px-4 [&>svg]:size-4.5',
            tab.current ? 'bg-ink text-canvas' : 'text-muted hover:text-ink',
          )}
        >
          {tab.label}
          {tab.count !== undefined && <span className="text-sm font-semibold tabular-nums">{tab.count}</span>}
        </Link>
      ))}
    </nav>
  );
}
