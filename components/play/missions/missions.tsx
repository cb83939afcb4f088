import { type ReactNode, useEffect } from 'react';
import { usePlay } from '@/components/play/play-context';
import type { MissionsProps } from '@/components/play/referee';
import { Dialog } from '@/components/ui/dialog';
import { Skeleton } from '@/components/ui/skeleton';
import { type Desk, DeskContext } from './desk';
import { MissionList } from './list/mission-list';
import { MissionPanel } from './panel/mission-panel';
import { lookOf } from './tasks/registry';
import { useMissionLink } from './use-mission-link';
import { useMissionNews } from './use-mission-news';

/** The list and the mission that is open over it, whoever keeps the desk. A stop's challenge is played here too. */
export function Missions({
  desk,
  listed,
  shown,
  aside,
  onChange,
}: MissionsProps & { desk: Desk }): ReactNode {
  const { show, connection } = usePlay();
  const { missions } = desk;
  const mission = missions?.find(({ id }) => id === shown?.missionId);
  const close = (): void => show(undefined);

  useMissionNews(missions, shown?.missionId);
  useMissionLink(missions);
  useEffect(() => onChange(missions ?? []), [missions, onChange]);
  useEffect(() => {
    for (const each of missions ?? []) if (each.status === 'open') lookOf(each).prepare?.();
  }, [missions]);

  const unknown =
    connection === 'offline' ? <p>This shows when there is a signal.</p> : <Skeleton className="h-64" />;
  return (
    <DeskContext value={desk}>
      {listed && <MissionList aside={aside} unknown={unknown} />}
      {shown && (
        <Dialog
          key={shown.missionId}
          open
          grows={mission && lookOf(mission).grows}
          onClose={close}
          title={mission && !mission.isChallenge ? mission.title : 'Challenge'}
        >
          {mission ? <MissionPanel mission={mission} code={shown.code} onClose={close} /> : unknown}
        </Dialog>
      )}
    </DeskContext>
  );
}
