import { Flag, ListChecks, Medal, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { Alert } from '@/components/ui/alert';
import { Stat, Stats } from '@/components/ui/stat';
import { formatNumber } from '@/lib/rules/format';
import { placeOf } from '@/lib/rules/play/scores/medals';
import type { TeamResultView } from '@/lib/schemas/results/results';
import { isRanked, wordsFor } from '@/lib/rules/play/contest';

export function TeamSummary({ result }: { result: TeamResultView }): ReactNode {
  const { rank, teams, score, found, missionsDone, quests, disqualified } = result;
  const stops = quests.flatMap((quest) => quest.stops).filter(({ status }) => status !== 'closed');
  const place = placeOf(result);
  return (
    <>
      {disqualified && (
        <Alert tone="danger" title={`The hosts disqualified this ${wordsFor(result.competition).entrant}`}>
          {disqualified.reason}
        </Alert>
      )}
      <Stats>
        {!disqualified && isRanked(result.competition) && (place || !rank) && (
          <Stat
            icon={<Medal />}
            label="Place"
            value={place ? `${place} of ${formatNumber(teams)}` : 'Frozen'}
          />
        )}
        <Stat icon={<Sparkles />} label="Points" value={formatNumber(score)} />
        {stops.length > 0 && (
          <Stat icon={<Flag />} label="Stops found" value={`${found} of ${stops.length}`} />
        )}
        {missionsDone !== undefined && (
          <Stat icon={<ListChecks />} label="Missions done" value={formatNumber(missionsDone)} />
        )}
      </Stats>
    </>
  );
}
