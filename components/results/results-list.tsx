import clsx from 'clsx';
import { ChevronRight, Trophy } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { StandingRow } from '@/components/play/scores/standing-row';
import { EmptyState } from '@/components/ui/empty-state';
import { resultsPath } from '@/lib/rules/page-paths';
import type { ResultsView } from '@/lib/schemas/results/results';
import { isRanked, wordsFor } from '@/lib/rules/play/contest';

/** The standings. A row links to its team's score wherever the viewer may read that. */
export function ResultsList({ results }: { results: ResultsView }): ReactNode {
  const { items, teams, competition, ownTeam, isOut, isHost } = results;
  const { entrant, You } = wordsFor(competition);
  if (items.length === 0)
    return (
      <EmptyState
        icon={<Trophy />}
        title={teams > 0 ? `No ${entrant} has that name` : `No ${entrant} has entered`}
      />
    );
  return (
    <ol
      aria-label={isRanked(competition) ? 'Standings' : wordsFor(competition).Entrants}
      className="card divide-y overflow-hidden p-0"
    >
      {items.map((standing) => {
        const { teamId, name } = standing;
        const isOwn = teamId === ownTeam?.id;
        const link = (isOut || isHost || isOwn) && (
          <Link
            prefetch={false}
            href={resultsPath(competition.id, teamId)}
            className="after:absolute after:inset-0"
          >
            {name}
          </Link>
        );
        return (
          <StandingRow
            key={teamId}
            standing={standing}
            ownWords={isOwn && You}
            link={link}
            trailing={<ChevronRight className={clsx('text-muted size-5', !link && 'invisible')} />}
          />
        );
      })}
    </ol>
  );
}
