import Link from 'next/link';
import type { ReactNode } from 'react';

const LINK = 'flex min-h-11 items-center underline underline-offset-3 -outline-offset-4 outline-on-accent';

export function DemoBanner(): ReactNode {
  return (
    <aside
      aria-label="Demo"
      className="bg-accent text-on-accent flex justify-center gap-x-5 px-4 text-sm font-bold print:hidden"
    >
      <span className="eyebrow self-center">Demo</span>
      <Link href="/demo" prefetch={false} className={LINK}>
        Switch role
      </Link>
      <Link href="/demo/mail" prefetch={false} className={LINK}>
        Mail sent
      </Link>
    </aside>
  );
}
