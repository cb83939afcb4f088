'use client';

import type { ReactNode } from 'react';
import { Alert } from '@/components/ui/alert';
import { Badge } from '@/components/ui/badge';
import { Row } from '@/components/ui/list';
import { Section } from '@/components/ui/page';
import { formatCount } from '@/lib/rules/format';
import { LongList } from './long-list';

/** Row 0 is the file as a whole. */
export function RowProblems({
  problems,
}: {
  problems: readonly { row: number; message: string }[];
}): ReactNode {
  const [first] = problems;
  if (!first) return null;
  if (first.row === 0) return <Alert tone="danger">{first.message}</Alert>;
  return (
    <Section
      title={`${formatCount(problems.length, 'row')} cannot be used`}
      description="They are left out. Mend them in the file and import it again, now or later."
    >
      <LongList items={problems}>
        {({ row, message }) => (
          <Row
            key={`${row} ${message}`}
            leading={<Badge tone="danger">Row {row}</Badge>}
            title={<span className="font-normal">{message}</span>}
          />
        )}
      </LongList>
    </Section>
  );
}
