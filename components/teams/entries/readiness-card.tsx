import { Accessibility, CircleAlert, CircleCheck, CircleDashed, Timer } from 'lucide-react';
import type { ReactNode } from 'react';
import { StatusBadge } from '@/components/teams/status-badge';
import { ActionButton } from '@/components/ui/action-button';
import { Avatar } from '@/components/ui/avatar';
import { Badge } from '@/components/ui/badge';
import { Card } from '@/components/ui/card';
import { RelativeTime } from '@/components/ui/time';
import { formatCount } from '@/lib/rules/format';
import type { ReadinessView } from '@/lib/schemas/teams/entries';
import { LeftOffList } from './roster';
import { stepFreeGrant } from './step-free-grant';

const PHONE_MARKS = {
  passed: <CircleCheck role="img" aria-label="Phone check passed" className="text-success size-4" />,
  failed: <CircleAlert role="img" aria-label="Phone check failed" className="text-danger size-4" />,
  none: <CircleDashed role="img" aria-label="Phone not checked" className="text-muted size-4" />,
};

export function PhoneMarksKey(): ReactNode {
  return (
    <p className="text-muted flex flex-wrap gap-x-3 text-sm *:flex *:items-center *:gap-1">
      Phone check: <span>{PHONE_MARKS.passed} passed</span> <span>{PHONE_MARKS.failed} failed</span>{' '}
      <span>{PHONE_MARKS.none} not tried</span>
    </p>
  );
}

interface ReadinessCardProps {
  competitionId: string;
  team: ReadinessView;
  canRemove: boolean;
  individual?: boolean;
}

export function ReadinessCard({ competitionId, team, canRemove, individual }: ReadinessCardProps): ReactNode {
  const { teamId, name, status, expiresAt, roster, emptySeats, stepFreeGranted } = team;
  const needsStepFree = stepFreeGranted || roster.some(({ request }) => request?.stepFree);
  const isPending = status === 'pending';
  return (
    <Card role="group" aria-label={name} className="flex flex-col gap-3">
      <div className="flex flex-wrap items-center gap-3">
        <Avatar square name={name} />
        <div className="fill-row">
          <h3 className="text-lg leading-tight">{name}</h3>
          <p className="text-muted mt-1 text-sm">
            <StatusBadge status={status} />{' '}
            {status === 'accepted' && !individual && formatCount(roster.length, 'player')}
            {emptySeats > 0 && `, ${emptySeats} yet to sign in`}
            {isPending && expiresAt && (
              <>
                Expires <RelativeTime value={expiresAt} />
              </>
            )}
          </p>
        </div>
      </div>
      <ul className="flex flex-wrap gap-x-4 gap-y-1 text-sm font-semibold empty:hidden">
        {roster.map(({ id, nickname, phoneCheck }) => (
          <li key={id} className="flex min-w-0 items-center gap-1.5">
            {PHONE_MARKS[phoneCheck ?? 'none']} {nickname}
          </li>
        ))}
      </ul>
      <LeftOffList people={team.leftOff} />
      {roster.map(
        ({ id, nickname, request }) =>
          request && (
            <div
              key={id}
              className="bg-info-soft rounded-control flex flex-wrap items-center gap-1 p-3 text-sm"
            >
              <strong className="w-full">{nickname} asks, privately</strong>
              {request.moreTime && (
                <Badge>
                  <Timer /> More time
                </Badge>
              )}
              {request.stepFree && (
                <Badge>
                  <Accessibility /> Step-free route
                </Badge>
              )}
              {request.note && <p className="w-full whitespace-pre-line">{request.note}</p>}
            </div>
          ),
      )}
      {status === 'accepted' && stepFreeGranted !== undefined && needsStepFree && (
        <ActionButton
          size="sm"
          variant="secondary"
          path={`/competitions/${competitionId}/teams/${teamId}/step-free`}
          {...stepFreeGrant(name, stepFreeGranted)}
        />
      )}
      {canRemove && (isPending || (status === 'accepted' && !team.started)) && (
        <ActionButton
          size="sm"
          variant="ghost"
          className="mt-auto -mr-2 -mb-2 self-end"
          method="delete"
          path={`/competitions/${competitionId}/teams/${teamId}`}
          confirm={{
            title: `Take ${name} out?`,
            body: individual
              ? 'They lose their place, and are told.'
              : `It loses its ${isPending ? 'invitation' : 'place'}, and its captain is told. The team itself stays.`,
            action: individual ? 'Take them out' : 'Take the team out',
          }}
        >
          {isPending ? 'Take back invitation' : 'Take out'}
        </ActionButton>
      )}
    </Card>
  );
}
