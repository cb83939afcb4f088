'use client';

import { ArrowRight, ChevronsLeft } from 'lucide-react';
import { usePathname, useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { LinkButton } from './button';

/** Moves through a list by `?cursor=`, or by `param` where a page has two lists. */
export function Pager({ nextCursor, param = 'cursor' }: { nextCursor?: string; param?: string }): ReactNode {
  const pathname = usePathname();
  const current = useSearchParams();
  if (!nextCursor && !current.has(param)) return null;

  function hrefAt(cursor?: string): string {
    const params = new URLSearchParams(current);
    if (cursor) params.set(param, cursor);
    else params.delete(param);
    return `${pathname}?${params}`;
  }

  return (
    <div className="flex flex-wrap justify-center gap-3">
      {current.has(param) && (
        <LinkButton variant="ghost" href={hrefAt()}>
          <ChevronsLeft /> First page
        </LinkButton>
      )}
      {nextCursor && (
        <LinkButton variant="secondary" href={hrefAt(nextCursor)}>
          Next page <ArrowRight />
        </LinkButton>
      )}
    </div>
  );
}
