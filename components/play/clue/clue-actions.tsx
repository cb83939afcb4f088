import { Flag, KeyRound, Lightbulb, MapPinCheck, SkipForward, Ticket } from 'lucide-react';
import type { ReactNode } from 'react';
import { takesCode } from '@/components/play/check-in/proofs';
import { usePlay } from '@/components/play/play-context';
import { Button } from '@/components/ui/button';
import type { StopView } from '@/lib/schemas/play/play';

/** They outlast the countdown: the hosts may have paused or given more time, so only the server says "too late". */
export function ClueActions({ stop }: { stop: StopView }): ReactNode {
  const { run, checking, checkIn, waitingSince, connection, mayLead, show, me, walk } = usePlay();
  // With no signal, the pause may be long over.
  const paused = run.competition.phase === 'paused' && connection !== 'offline';
  const stopId = stop.id;
  const small = { variant: 'ghost', size: 'sm', disabled: paused } as const;

  function largeButton(): ReactNode {
    if (paused)
      return (
        <Button size="lg" disabled>
          Paused
        </Button>
      );
    if (stop.proofs.gps) {
      return (
        <Button
          size="lg"
          variant={waitingSince(stop) ? 'secondary' : 'primary'}
          busy={checking}
          disabled={walk?.tapped && !me}
          onClick={() => checkIn(stop)}
        >
          {' '}
          <MapPinCheck /> {waitingSince(stop) ? 'Check in again' : 'Check in'}
        </Button>
      );
    }
    if (stop.proofs.station)
      return (
        <Button size="lg" onClick={() => show({ name: 'pass', stopId })}>
          <Ticket /> Show the pass
        </Button>
      );
    if (!takesCode(stop))
      return (
        <p className="text-muted text-center">This stop’s poster is not up yet. Appeal when you are there.</p>
      );
    return (
      <Button size="lg" onClick={() => show({ name: 'code', stopId })}>
        <KeyRound /> Enter the code
      </Button>
    );
  }

  return (
    <>
      <div className="clue-buttons">
        {largeButton()}
        <div className="cramped:max-sm:group-data-folded:hidden">
          {mayLead && stop.hintsLeft > 0 && (
            <Button {...small} onClick={() => show({ name: 'hint', stopId, number: stop.hints.length + 1 })}>
              <Lightbulb /> Hint
            </Button>
          )}
          {stop.proofs.gps && takesCode(stop) && (
            <Button {...small} onClick={() => show({ name: 'code', stopId })}>
              <KeyRound /> Code
            </Button>
          )}
          <Button {...small} onClick={() => show({ name: 'appeal', stopId })}>
            {' '}
            <Flag /> Appeal{' '}
          </Button>
          {mayLead && (
            <Button {...small} onClick={() => show({ name: 'skip', stopId })}>
              <SkipForward /> Skip
            </Button>
          )}
        </div>
      </div>
      {!mayLead && (
        <p className="text-muted pt-1 text-center text-xs">
          {run.leader?.nickname} takes hints and skips for the team.
        </p>
      )}
    </>
  );
}
