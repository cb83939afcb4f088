import type { ReactNode } from 'react';
import { Alert } from '@/components/ui/alert';
import { Badge } from '@/components/ui/badge';
import { Dialog } from '@/components/ui/dialog';
import { formatCount } from '@/lib/rules/format';
import { placeOf } from '@/lib/rules/play/scores/medals';
import type { TeamSheetView } from '@/lib/schemas/hosting/control-room';
import { Time } from '@/components/ui/time';
import { Ago } from './ago';
import { type SheetProps, useControl } from './control-context';
import { FlagLines } from './flag-lines';
import { HostLog } from './host-log';
import { Live } from './live';
import { PassButton } from './missions/pass-button';
import { TeamBadge } from './team-badge';
import { TeamButtons } from './team-buttons';
import { TeamRoster } from './team-roster';
import { TeamRoute } from './team-route';
import { useLive } from './use-live';

export function TeamSheet({ subject, onClose }: SheetProps): ReactNode {
  const path = `${useControl().path}/control/teams/${subject.id}` as const;
  const { name } = useLive(path).view ?? subject;
  return (
    <Dialog open wide onClose={onClose} title={name}>
      <Live path={path}>
        {(team) => (
          <div className="flex flex-col gap-5">
            <Summary team={team} />
            <TeamButtons team={team} />
            {team.missionsDone !== undefined && <PassButton teamId={team.teamId} />}
            {team.flags.length > 0 && (
              <Part title="Flags">
                <FlagLines flags={team.flags} />
              </Part>
            )}
            <Part title="Players">
              <TeamRoster team={team} />
            </Part>
            {team.route.length > 0 && (
              <Part title="Route">
                <TeamRoute team={team} />
              </Part>
            )}
            <Part title="What hosts did">
              <HostLog teamId={team.teamId} />
            </Part>
          </div>
        )}
      </Live>
    </Dialog>
  );
}

function Summary({ team }: { team: TeamSheetView }): ReactNode {
  const { score, found, stops, missionsDone, allowance, lastActiveAt, disqualifiedFor } = team;
  const place = placeOf(team);
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <TeamBadge team={team} />
        {allowance !== 1 && <Badge tone="info">{allowance}× time</Badge>}
        {team.stepFreeGranted && <Badge tone="info">Step-free par</Badge>}
        <p className="font-semibold">
          {place && `${place} · `}
          {formatCount(score, 'point')}
          {stops > 0 && ` · ${found} of ${stops} found`}
          {missionsDone !== undefined && ` · ${formatCount(missionsDone, 'mission')} done`}
        </p>
        {team.ownTimes && (
          <p className="text-muted">
            {team.wave && `Wave ${team.wave}: `}
            <Time value={team.ownTimes.startsAt} /> to <Time value={team.ownTimes.endsAt} format="time" />
          </p>
        )}
        {lastActiveAt && (
          <p className="text-muted">
            Active <Ago at={lastActiveAt} />
          </p>
        )}
      </div>
      {disqualifiedFor && (
        <Alert tone="warning" title="Disqualified">
          {disqualifiedFor}
        </Alert>
      )}
    </>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="flex flex-col gap-2">
      <h3 className="text-lg">{title}</h3>
      {children}
    </section>
  );
}
