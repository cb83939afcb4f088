import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePlay } from '@/components/play/play-context';
import { Button } from '@/components/ui/button';
import { Time } from '@/components/ui/time';
import { LastStopNote } from './last-stop-note';
import { OpenChallenges } from './open-challenges';
import { SheetView } from './sheet-view';
import { TeamTally } from './team-tally';

/** No clue is left, while other teams still play. */
export function FinishedView(): ReactNode {
  const { run, show } = usePlay();
  return (
    <SheetView
      eyebrow={run.teamName}
      title="You have finished!"
      actions={
        <Button size="lg" onClick={() => show({ name: 'standings' })}>
          <Trophy /> See the standings
        </Button>
      }
    >
      <TeamTally />
      <LastStopNote stop={run.stops.at(-1)} />
      <OpenChallenges />
      <p className="text-muted">
        The podium shows here when play stops, on <Time value={run.competition.endsAt} />.
      </p>
    </SheetView>
  );
}
