import clsx from 'clsx';
import { ChevronRight } from 'lucide-react';
import Link from 'next/link';
import type { ComponentProps, ReactNode } from 'react';

export function RowList({ className, ...rest }: ComponentProps<'ul'>): ReactNode {
  return <ul className={clsx('card divide-y overflow-hidden p-0', className)} {...rest} />;
}

interface RowProps {
  title: ReactNode;
  description?: ReactNode;
  leading?: ReactNode;
  /** Badges or buttons. They wrap under the title on a narrow screen. */
  trailing?: ReactNode;
  /** Makes the whole row a link. */
  href?: string;
  highlighted?: boolean;
}

export function Row({ title, description, leading, trailing, href, highlighted }: RowProps): ReactNode {
  return (
    <li
      className={clsx(
        'relative flex min-h-16 items-center gap-3 px-4 py-3',
        href && 'hover:bg-sunken',
        highlighted && 'bg-accent-soft',
      )}
    >
      {leading}
      <div className="flex min-w-0 flex-1 flex-wrap items-center gap-x-3 gap-y-2">
        <div className="min-w-0 grow basis-32">
          <div className="font-bold">
            {href ? (
              <Link href={href} prefetch={false} className="after:absolute after:inset-0">
                {title}
              </Link>
            ) : (
              title
            )}
          </div>
          {description && <div className="text-muted text-sm">{description}</div>}
        </div>
        {trailing && (
          <div className="flex flex-wrap items-center gap-2 [&_:is(a,button)]:relative">{trailing}</div>
        )}
      </div>
      {href && <ChevronRight className="text-muted size-5" />}
    </li>
  );
}
