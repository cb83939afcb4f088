import { type ReactNode, useEffect, useRef } from 'react';
import { msUntil } from '@/components/play/clock/play-clock';
import { usePlay } from '@/components/play/play-context';
import { Alert } from '@/components/ui/alert';
import { Button } from '@/components/ui/button';
import { useSchool } from '@/components/ui/school';
import { useOutbox } from '@/lib/client/outbox';
import { distanceM } from '@/lib/rules/position/geo';
import type { StopView } from '@/lib/schemas/play/play';
import { missWords } from './miss-words';
import { PositionNote } from './position-note';
import { takesCode } from './proofs';

/** What was said of one place is taken down once the player has walked this far from it. */
const OUTDATED_AFTER_M = 40;
const IF_MORE_TIME = 'It counts only if the hosts have paused or given more time.';

/** Why the stop is not found yet. It always ends in a way on: another try, the code, or an appeal. */
export function CheckInNotes({ stop, now }: { stop: StopView; now: number }): ReactNode {
  const { run, connection, miss: lastMiss, position, me, waitingSince, show } = usePlay();
  const { units, isDemo } = useSchool();
  const walkedOn = me && lastMiss?.from && distanceM(me, lastMiss.from) > OUTDATED_AFTER_M;
  const miss = lastMiss?.stopId === stop.id && !walkedOn ? lastMiss : undefined;
  const trouble = stop.proofs.gps && (miss || !isDemo) ? position.trouble : undefined;
  const notes = useRef<HTMLDivElement>(null);

  const waiting = waitingSince(stop);
  const stored = useOutbox().every((parcel) => parcel.stored || parcel.about !== stop.id);
  const isLate = (at: number): boolean =>
    msUntil(stop.deadline ?? run.competition.endsAt, run.competition, at) === 0;

  useEffect(() => {
    if (miss || waiting) notes.current?.scrollIntoView({ block: 'nearest' });
  }, [miss, waiting]);

  const waysOn = (
    <>
      {takesCode(stop) && (
        <Button variant="secondary" size="sm" onClick={() => show({ name: 'code', stopId: stop.id })}>
          Use the code
        </Button>
      )}
      <Button variant="secondary" size="sm" onClick={() => show({ name: 'appeal', stopId: stop.id })}>
        {run.competition.individual ? 'I am' : 'We are'} here: appeal
      </Button>
    </>
  );
  const words = miss && missWords(miss, units);

  function note(): ReactNode {
    if (waiting && !miss)
      return (
        <Alert title={stored ? 'Your check-in is saved' : 'Your check-in waits on this page'}>
          {isLate(waiting)
            ? `It was made after the countdown ran out. ${IF_MORE_TIME}`
            : 'It is judged when the signal returns, by the time at which you made it.'}
        </Alert>
      );
    if (trouble) return <PositionNote trouble={trouble}>{waysOn}</PositionNote>;
    if (words)
      return (
        <Alert
          tone={miss.verdict === 'away' ? 'info' : 'warning'}
          title={words.title}
          action={miss.verdict === 'unsure' && waysOn}
        >
          {words.text}
        </Alert>
      );
    if (connection === 'offline' && isLate(now))
      return <Alert title="Time may be up">You can still check in. {IF_MORE_TIME}</Alert>;
  }
  const shown = note();
  // After a miss, the player needs the map more than ever.
  const outranksMap = Boolean(trouble || (waiting && !miss));

  return (
    <div
      ref={notes}
      aria-live="polite"
      data-outranks-map={outranksMap || undefined}
      className={shown ? 'scroll-my-3' : 'absolute'}
    >
      <div key={miss?.count} className={miss && 'animate-shake'}>
        {shown}
      </div>
    </div>
  );
}
