import type { ReactNode } from 'react';
import { IconTile } from '@/components/ui/icon-tile';
import { Row, RowList } from '@/components/ui/list';
import type { Tone } from '@/components/ui/tone';
import { formatCount, formatDuration } from '@/lib/rules/format';
import type { TeamSheetView, TeamStopView } from '@/lib/schemas/control-room';
import { Ago } from './ago';
import { useControl } from './control-context';
import { HostButton } from './host-button';
import { AppealButtons, QueuedButtons } from './rulings';

const LOOKS: Record<TeamStopView['status'], { words: string; tone: Tone }> = {
  unopened: { words: 'Not opened', tone: 'neutral' },
  open: { words: 'Opened', tone: 'accent' },
  found: { words: 'Found', tone: 'success' },
  waived: { words: 'Waived', tone: 'success' },
  appealed: { words: 'Appealed', tone: 'warning' },
  missed: { words: 'Missed', tone: 'danger' },
  closed: { words: 'Closed', tone: 'neutral' },
};

function factsOf({ points, hints, appeal, queued }: TeamStopView): string[] {
  return [
    points !== 0 && formatCount(points, 'point'),
    hints > 0 && formatCount(hints, 'hint'),
    appeal?.granted !== undefined && `appeal ${appeal.granted ? 'granted' : 'refused'}`,
    queued && `sent ${formatDuration(queued.queuedMs)} late${queued.credited ? ', credited' : ''}`,
  ].filter((fact) => typeof fact === 'string');
}

export function TeamRoute({ team }: { team: TeamSheetView }): ReactNode {
  return (
    <RowList aria-label="Route">
      {team.route.map((stop, index) => {
        const { words, tone } = LOOKS[stop.status];
        const at = stop.status === 'open' ? stop.openedAt : stop.foundAt;
        return (
          <Row
            key={stop.id}
            leading={<IconTile tone={tone}>{index + 1}</IconTile>}
            title={stop.name}
            description={
              <>
                {words} {at && stop.status !== 'closed' && <Ago at={at} />}
                {factsOf(stop).map((fact) => ` · ${fact}`)}
              </>
            }
            trailing={stop.status !== 'closed' && <StopRulings teamId={team.teamId} stop={stop} />}
          />
        );
      })}
    </RowList>
  );
}

function StopRulings({ teamId, stop }: { teamId: string; stop: TeamStopView }): ReactNode {
  const { id: stopId, name, status, appeal, queued } = stop;
  const path = `${useControl().path}/teams/${teamId}/waivers/${stopId}`;
  return (
    <>
      {appeal && <AppealButtons teamId={teamId} stopId={stopId} ruled={appeal.granted} />}
      {queued && <QueuedButtons teamId={teamId} stopId={stopId} ruled={queued.credited} />}
      {status === 'waived' && (
        <HostButton method="delete" path={path} toast="Waiver taken back">
          Take back
        </HostButton>
      )}
      {status !== 'waived' && status !== 'found' && (
        <HostButton
          method="put"
          path={path}
          confirm={{
            title: `Waive ${name}?`,
            body: 'This team need not go there. It counts as found, with its value and the team’s average speed bonus.',
            action: 'Waive it for this team',
            harmless: true,
          }}
          toast={`${name} is waived`}
        >
          Waive
        </HostButton>
      )}
    </>
  );
}
