'use client';

import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { RowList } from '@/components/ui/list';
import { formatNumber } from '@/lib/rules/format';

const AT_FIRST = 10;
const STEP = 100;

/** A file's rows are all in the browser already, but thousands of them would make the page crawl. */
export function LongList<Item>({
  items,
  children,
}: {
  items: readonly Item[];
  children: (item: Item) => ReactNode;
}): ReactNode {
  const [shown, setShown] = useState(AT_FIRST);
  return (
    <>
      <RowList>{items.slice(0, shown).map(children)}</RowList>
      {items.length > shown && (
        <Button variant="ghost" className="self-center" onClick={() => setShown(shown + STEP)}>
          Show more ({formatNumber(items.length - shown)} left)
        </Button>
      )}
    </>
  );
}
