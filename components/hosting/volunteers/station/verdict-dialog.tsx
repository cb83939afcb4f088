import { Check, Undo2 } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Alert } from '@/components/ui/alert';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Disclosure } from '@/components/ui/disclosure';
import { TextField } from '@/components/ui/fields';
import { Form, SubmitButton } from '@/components/ui/form';
import { api, ApiError, fieldError } from '@/lib/client/api';
import { formatCount, formatNumber } from '@/lib/rules/format';
import type { StationStatus } from '@/lib/rules/hosting/volunteers';
import { LIMITS } from '@/lib/rules/limits';
import type { StationTeamView, StationVerdictInput, VisitorView } from '@/lib/schemas/hosting/volunteers';
import { TeamStatus } from './team-status';

export type Verdict = Pick<StationVerdictInput, 'approve' | 'share' | 'note' | 'corrects'>;

const OBSTACLES: Partial<Record<StationStatus, string>> = {
  unopened: 'This station has not opened for them yet.',
  closed: 'This station has closed for them.',
  disqualified: 'The hosts have disqualified them.',
};

interface VerdictDialogProps {
  teamId: string;
  /** Absent for one that entered after this phone last had a signal. */
  team?: StationTeamView;
  noun: 'team' | 'player';
  points: number;
  /** Present while the team's pass waits for a signal. */
  receipt?: ReactNode;
  onFresh: (team: StationTeamView) => void;
  onVerdict: (verdict: Verdict) => void;
  onClose: () => void;
}

/** It never waits for the server, whose word on the team is added if it comes. */
export function VerdictDialog({
  teamId,
  team,
  noun,
  points,
  receipt,
  onFresh,
  onVerdict,
  onClose,
}: VerdictDialogProps): ReactNode {
  const [looked, setLooked] = useState<VisitorView | 'unknown'>();
  const [correcting, setCorrecting] = useState(false);
  const [again, setAgain] = useState(false);
  const [hadReceipt, setHadReceipt] = useState(false);
  if (receipt && !hadReceipt) setHadReceipt(true);
  useEffect(() => {
    const lifetime = new AbortController();
    api.get(`/volunteer/station/teams/${teamId}`, { signal: lifetime.signal }).then(
      (visitor) => {
        setLooked(visitor);
        onFresh(visitor);
      },
      (error: unknown) => error instanceof ApiError && error.status === 404 && setLooked('unknown'),
    );
    return () => lifetime.abort();
  }, [teamId, onFresh]);

  function body(): ReactNode {
    if (looked === 'unknown') return <Alert tone="danger">That {noun} is not in this competition.</Alert>;
    const obstacle = team && OBSTACLES[team.status];
    const passed = team?.share !== undefined;
    const change = passed && !correcting && (
      <Button variant="secondary" onClick={() => setCorrecting(true)}>
        Change their last verdict
      </Button>
    );
    const next = <Button onClick={onClose}>Next {noun}</Button>;
    if (receipt && !correcting && !again)
      return (
        <>
          {receipt}
          {next}
          {team?.status === 'open' && (
            <Button variant="secondary" onClick={() => setAgain(true)}>
              They did it again
            </Button>
          )}
          {change}
        </>
      );
    if (team?.status === 'done' && !correcting)
      return (
        <>
          {hadReceipt ? (
            <>
              <Alert tone="success">They have passed this station.</Alert>
              {next}
            </>
          ) : (
            <Alert tone="warning">They have already passed this station.</Alert>
          )}
          {change}
        </>
      );
    if (obstacle && looked && !correcting)
      return (
        <>
          <Alert tone="warning">{obstacle}</Alert>
          {change}
        </>
      );
    return (
      <>
        {!team && (
          <Alert>This phone’s list does not have them. Their pass is checked when there is a signal.</Alert>
        )}
        {obstacle && !looked && (
          <Alert>
            When this phone last had a signal: {obstacle} Your verdict is checked when it is sent.
          </Alert>
        )}
        <Choices points={points} onVerdict={(verdict) => onVerdict({ ...verdict, corrects: correcting })} />
        {change}
      </>
    );
  }

  return (
    <Dialog
      open
      onClose={onClose}
      title={<span className="wrap-anywhere">{team?.name ?? `A new ${noun}`}</span>}
    >
      <div className="flex flex-col gap-3">
        {team && <TeamStatus team={team} />}
        {typeof looked === 'object' && noun === 'team' && (
          <p className="text-muted">{looked.players.join(', ')}</p>
        )}
        {body()}
      </div>
    </Dialog>
  );
}

function Choices({ points, onVerdict }: Pick<VerdictDialogProps, 'points' | 'onVerdict'>): ReactNode {
  const most = Math.round(points);
  return (
    <>
      <Button size="lg" onClick={() => onVerdict({ approve: true, share: 1 })}>
        <Check /> Pass{most > 0 && `, for ${formatCount(most, 'point')}`}
      </Button>
      {most > 0 && (
        <Disclosure summary="Give part of the points">
          <Form
            className="gap-3!"
            onSubmit={(values) => {
              const given = values.number('points') ?? NaN;
              if (!Number.isInteger(given) || given < 0 || given > most)
                throw fieldError('points', `Give a whole number from 0 to ${formatNumber(most)}.`);
              onVerdict({ approve: true, share: Math.min(1, given / points) });
            }}
          >
            <TextField
              name="points"
              label={`Points, out of ${formatNumber(most)}`}
              type="number"
              inputMode="numeric"
              min={0}
              max={most}
              defaultValue={Math.round(most / 2)}
            />
            <SubmitButton variant="secondary">Pass for these points</SubmitButton>
          </Form>
        </Disclosure>
      )}
      <Disclosure summary="Send them back">
        <Form
          className="gap-3!"
          onSubmit={(values) => onVerdict({ approve: false, note: values.text('note') })}
        >
          <TextField
            name="note"
            label="Why"
            hint="Optional. They can try again."
            maxLength={LIMITS.textLength}
            autoComplete="off"
          />
          <SubmitButton variant="secondary">
            <Undo2 /> Send back
          </SubmitButton>
        </Form>
      </Disclosure>
    </>
  );
}
