import clsx from 'clsx';
import { ChevronDown } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

/** Folds away what most people do not need. A form opens it when a field inside is marked. */
export function Disclosure({
  summary,
  className,
  children,
  ...rest
}: ComponentProps<'details'> & { summary: ReactNode }): ReactNode {
  return (
    <details
      className={clsx('rounded-control bg-surface border [&[open]>summary>svg]:rotate-180', className)}
      {...rest}
    >
      <summary className="rounded-control flex min-h-12 list-none items-center justify-between gap-3 px-4 py-2 font-bold [&::-webkit-details-marker]:hidden">
        <span className="min-w-0">{summary}</span>
        <ChevronDown className="size-5 transition-transform" />
      </summary>
      <div className="flex flex-col gap-4 px-4 pt-1 pb-4">{children}</div>
    </details>
  );
}
