import clsx from 'clsx';
import { ArrowLeft } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';

const WIDTHS = { narrow: 'max-w-md', medium: 'max-w-3xl', wide: 'max-w-6xl' };

/** A page's column, with even gaps between its parts. */
export function Page({
  width = 'wide',
  children,
}: {
  width?: keyof typeof WIDTHS;
  children: ReactNode;
}): ReactNode {
  return <div className={clsx('mx-auto flex w-full flex-col gap-6 sm:gap-8', WIDTHS[width])}>{children}</div>;
}

interface HeadingProps {
  title: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

interface PageHeaderProps extends HeadingProps {
  back?: { href: string; label: string };
  eyebrow?: ReactNode;
}

/** The page's h1. Its children, such as badges, go in a row under the title. */
export function PageHeader({
  title,
  description,
  actions,
  back,
  eyebrow,
  children,
}: PageHeaderProps): ReactNode {
  return (
    <header>
      {back && (
        <Link
          href={back.href}
          prefetch={false}
          className="text-muted hover:text-ink -mt-3 inline-flex min-h-11 items-center gap-1.5 text-sm font-bold print:hidden"
        >
          <ArrowLeft className="size-4" />
          {back.label}
        </Link>
      )}
      <div className="flex flex-wrap items-end justify-between gap-x-6 gap-y-4">
        <div className="min-w-0 grow basis-64 space-y-2">
          {eyebrow && <p className="eyebrow text-brand">{eyebrow}</p>}
          <h1 className="text-3xl leading-[1.08] font-extrabold sm:text-[2.5rem]">{title}</h1>
          {description && <div className="text-muted max-w-2xl sm:text-lg">{description}</div>}
          {children && <div className="flex flex-wrap items-center gap-2 pt-1">{children}</div>}
        </div>
        {actions && (
          <div className="flex min-w-0 flex-wrap gap-2 max-sm:has-[nav]:grow print:hidden">{actions}</div>
        )}
      </div>
    </header>
  );
}

export function Section({
  title,
  description,
  actions,
  id,
  className,
  children,
}: HeadingProps & { id?: string; className?: string }): ReactNode {
  return (
    <section id={id} className={clsx('flex min-w-0 flex-col gap-3', className)}>
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
        <div className="min-w-0">
          <h2 className="text-xl sm:text-2xl">{title}</h2>
          {description && <div className="text-muted max-w-2xl">{description}</div>}
        </div>
        {actions && <div className="flex flex-wrap gap-2">{actions}</div>}
      </div>
      {children}
    </section>
  );
}
