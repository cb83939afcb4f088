import clsx from 'clsx';
import Link from 'next/link';
import type { ComponentProps, ReactNode } from 'react';

export function Card({ className, ...rest }: ComponentProps<'div'>): ReactNode {
  return <div className={clsx('card min-w-0', className)} {...rest} />;
}

export function LinkCard({ className, ...rest }: ComponentProps<typeof Link>): ReactNode {
  return <Link prefetch={false} className={clsx('card min-w-0', className)} {...rest} />;
}

/** The one thing on a page that matters most: white text on the school's colour. Use accent buttons in it. */
export function HeroCard({ className, ...rest }: ComponentProps<'div'>): ReactNode {
  return <div className={clsx('hero min-w-0 rounded-3xl p-5 sm:p-8', className)} {...rest} />;
}

/** One column on a phone, and as many as fit on a laptop. */
export function CardGrid({ className, ...rest }: ComponentProps<'div'>): ReactNode {
  return (
    <div
      className={clsx('grid grid-cols-[repeat(auto-fill,minmax(min(18rem,100%),1fr))] gap-4', className)}
      {...rest}
    />
  );
}
