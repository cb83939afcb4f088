import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '@/components/ui/empty-state';
import type { StandingView } from '@/lib/schemas/play/play';
import { wordsFor } from '@/lib/rules/play/contest';
import { StandingRow } from './standing-row';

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
        <StandingRow key={row.teamId} standing={row} ownWords={row.teamId === own?.teamId && You} />
      ))}
    </ol>
  );
}
