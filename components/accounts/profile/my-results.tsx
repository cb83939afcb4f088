import { Flag, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { LinkButton } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { IconTile } from '@/components/ui/icon-tile';
import { Row, RowList } from '@/components/ui/list';
import { Time } from '@/components/ui/time';
import { formatCount, formatNumber } from '@/lib/rules/format';
import { resultsPath } from '@/lib/rules/page-paths';
import { placeOf, winsMedal } from '@/lib/rules/play/scores/medals';
import type { MyResultView } from '@/lib/schemas/accounts/accounts';

function standingWords(standing: MyResultView['standing']): string {
  if (!standing) return 'No rank to show';
  const [place, points] = [placeOf(standing), formatCount(standing.score, 'point')];
  return place ? `${place} of ${formatNumber(standing.teams)} · ${points}` : points;
}

export function MyResults({ results }: { results: MyResultView[] }): ReactNode {
  if (results.length === 0) {
    return (
      <EmptyState
        icon={<Trophy />}
        title="No results yet"
        action={
          <LinkButton variant="secondary" href="/competitions">
            Find a competition
          </LinkButton>
        }
      >
        Each hunt that you finish shows here.
      </EmptyState>
    );
  }
  return (
    <RowList>
      {results.map(({ competitionId, competitionName, teamName, startsAt, standing }) => (
        <Row
          key={competitionId}
          href={resultsPath(competitionId)}
          leading={
            standing && winsMedal(standing) ? (
              <IconTile tone="accent">
                <Trophy />
              </IconTile>
            ) : (
              <IconTile>
                <Flag />
              </IconTile>
            )
          }
          title={competitionName}
          description={
            <>
              <p className="text-ink font-semibold">{standingWords(standing)}</p>
              {teamName} · <Time value={startsAt} format="date" />
            </>
          }
        />
      ))}
    </RowList>
  );
}
