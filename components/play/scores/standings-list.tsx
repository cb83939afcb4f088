import clsx from 'clsx';
import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { CountUp } from '@/components/ui/count-up';
import { EmptyState } from '@/components/ui/empty-state';
import { formatNumber, pointsWord } from '@/lib/rules/format';
import type { StandingView } from '@/lib/schemas/play/play';
import { wordsFor } from '@/lib/rules/play/contest';
import { medalOf } from './medals';
import { tallyWords } from './tally-words';

interface StandingsListProps {
  items: readonly StandingView[];
  /** The viewer's team, which is marked, and added at the foot when it is not among the items. */
  own?: StandingView;
  individual?: boolean;
}

export function StandingsList({ items, own, individual }: StandingsListProps): ReactNode {
  const { entrant, Entrants, You } = wordsFor({ individual });
  const rows = own && !items.some(({ teamId }) => teamId === own.teamId) ? [...items, own] : items;
  if (rows.length === 0) {
    return (
      <EmptyState icon={<Trophy />} title={`No ${entrant}s yet`}>
        {Entrants} show here as they enter.
      </EmptyState>
    );
  }
  return (
    <ol aria-label="Standings" className="card divide-y overflow-hidden p-0">
      {rows.map((row) => (
        <li
          key={row.teamId}
          className={clsx(
            'flex flex-wrap items-center gap-x-3 px-4 py-2.5',
            row.teamId === own?.teamId && 'bg-accent-soft',
          )}
        >
          <span
            className={clsx(
              'font-display grid h-9 min-w-9 shrink-0 place-items-center rounded-full px-1.5 leading-none font-extrabold',
              row.score > 0 ? medalOf(row.rank) : 'bg-sunken',
            )}
          >
            <span className="sr-only">Rank </span>
            {formatNumber(row.rank)}
          </span>
          <div className="fill-row">
            <p className="font-bold">{row.name}</p>
            <p className="text-muted flex flex-wrap items-center gap-x-2 text-sm">
              {tallyWords(row)}
              {row.teamId === own?.teamId && (
                <Badge tone="brand" className="py-0">
                  {You}
                </Badge>
              )}
            </p>
          </div>
          <span className="font-display ml-auto text-xl font-extrabold">
            <CountUp value={row.score} />
            <span className="sr-only"> {pointsWord(row.score)}</span>
          </span>
        </li>
      ))}
    </ol>
  );
}
