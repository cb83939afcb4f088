import { Coffee, Gavel, Undo2 } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { Alert } from '@/components/ui/alert';
import { Button } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Skeleton } from '@/components/ui/skeleton';
import { formatCount, formatNumber } from '@/lib/rules/format';
import { Grid } from './grid';
import { MissionFilter } from './mission-filter';
import { OneAtATime } from './one-at-a-time';
import { useDesk } from './use-desk';

const GRID = { size: 24, ahead: 24 };
const ONE = { size: 1, ahead: 4 };

const EMPTY = {
  nothing: ['Nothing is waiting', 'New work shows here by itself.'],
  judges: [
    'The rest is with other judges',
    'If one of them leaves, their share comes here within half a minute. Another tab or browser of your own counts as a judge.',
  ],
  volunteers: [
    'The rest is with the stations’ volunteers',
    'To give those verdicts yourself, choose the station above.',
  ],
} as const;

export interface ViewProps {
  competitionId: string;
  missionId?: string;
  onMission: (missionId?: string) => void;
  /** The switch between the views. */
  views: ReactNode;
}

/** What waits for a verdict, as far as this judge holds it. */
export function Queue({
  competitionId,
  missionId,
  onMission,
  views,
  isGrid,
}: ViewProps & { isGrid: boolean }): ReactNode {
  const {
    desk,
    held,
    shown,
    missions,
    unsent,
    turns,
    undoing,
    isFilled,
    news,
    problem,
    isRefused,
    comeBack,
  } = useDesk(competitionId, { ...(isGrid ? GRID : ONE), missionId });
  const chosen = (missions ?? []).filter((each) => each.id === (missionId ?? each.id) && each.waiting > 0);
  const waiting = chosen.reduce((sum, each) => sum + each.waiting, 0);
  const isAtStations = !missionId && chosen.every(({ hasVolunteer }) => hasVolunteer);
  const [title, text] = EMPTY[waiting === 0 ? 'nothing' : isAtStations ? 'volunteers' : 'judges'];
  const unsaved = unsent.flatMap(({ rulings }) => rulings).length;
  const next = held.filter((work) => !shown.includes(work));

  const top = useRef<HTMLDivElement>(null);
  const firstId = shown[0]?.id;
  // The next work is looked at from its top, though the last verdict was given at the bottom.
  useLayoutEffect(() => {
    if (top.current && top.current.getBoundingClientRect().top < 0)
      top.current.scrollIntoView({ behavior: 'instant' });
  }, [firstId]);

  const empty = comeBack ? (
    <EmptyState
      icon={<Coffee />}
      title="Still there?"
      action={<Button onClick={comeBack}>Go on judging</Button>}
    >
      Your share went back to the other judges while you were away.
    </EmptyState>
  ) : isFilled ? (
    <EmptyState icon={<Gavel />} title={title}>
      {text}
    </EmptyState>
  ) : (
    !problem && <Skeleton className="h-48" />
  );

  return (
    <div className="flex flex-col gap-3">
      <div className="flex flex-wrap items-center gap-2">
        {views}
        <MissionFilter
          missions={(missions ?? []).map((mission) => ({ ...mission, count: mission.waiting }))}
          any="Every mission"
          value={missionId}
          onChange={onMission}
        />
      </div>
      {problem && (
        <Alert tone="danger" title={unsaved > 0 && `${formatCount(unsaved, 'verdict')} not saved yet`}>
          {problem} {!isRefused && 'This screen keeps trying.'}
        </Alert>
      )}
      <div ref={top} className="flex min-h-11 flex-wrap items-center gap-x-3">
        {missions && <p className="font-bold tabular-nums">{formatNumber(waiting)} waiting</p>}
        <p role="status" className="text-muted min-w-0 grow basis-24 text-sm wrap-anywhere">
          {news ?? (isGrid && firstId && 'Tap any that should go back, and approve the rest.')}
        </p>
        {turns.length + unsent.length > 0 && (
          <Button variant="secondary" size="sm" busy={undoing} onClick={desk.undo}>
            <Undo2 /> Undo
          </Button>
        )}
      </div>
      {isGrid ? (
        shown.length > 0 ? (
          <Grid {...{ competitionId, desk, shown, next, undoing }} size={GRID.size} />
        ) : (
          empty
        )
      ) : (
        <OneAtATime {...{ desk, next, undoing, empty }} work={shown[0]} />
      )}
    </div>
  );
}
