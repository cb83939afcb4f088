import { type ReactNode, useEffect, useRef } from 'react';
import { Alert } from '@/components/ui/alert';
import { Button } from '@/components/ui/button';
import { useSchool } from '@/components/ui/school';
import type { StopView } from '@/lib/schemas/play';
import { missWords } from './miss-words';
import { usePlay } from './play-context';
import { PositionHelp } from './position-help';
import { takesCode } from './proofs';

/** Why the stop is not found yet. It always ends in a way on: another try, the code, or an appeal. */
export function CheckInNotes({ stop }: { stop: StopView }): ReactNode {
  const { miss: lastMiss, position, isWaiting, show } = usePlay();
  const { units, isDemo } = useSchool();
  const miss = lastMiss?.stopId === stop.id ? lastMiss : undefined;
  const trouble = stop.proofs.gps && (miss || !isDemo) ? position.trouble : undefined;
  const notes = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (miss) notes.current?.scrollIntoView({ block: 'nearest' });
  }, [miss]);

  const waysOn = (
    <>
      {takesCode(stop) && miss?.verdict !== 'away' && (
        <Button variant="secondary" size="sm" onClick={() => show({ name: 'code', stopId: stop.id })}>
          Use the code
        </Button>
      )}
      <Button variant="secondary" size="sm" onClick={() => show({ name: 'appeal', stopId: stop.id })}>
        We are here: appeal
      </Button>
    </>
  );
  const words = miss && missWords(miss, units);

  return (
    <div ref={notes} aria-live="polite" className="scroll-my-3 has-[>:empty]:absolute">
      <div key={miss?.count} className={miss && 'animate-shake'}>
        {isWaiting(stop) && !miss ? (
          <Alert title="Your check-in is saved">
            It goes out when the signal returns, and counts as made in time. Keep this page open.
          </Alert>
        ) : trouble ? (
          <PositionHelp trouble={trouble}>{waysOn}</PositionHelp>
        ) : (
          words && (
            <Alert tone={miss.verdict === 'away' ? 'info' : 'warning'} title={words.title} action={waysOn}>
              {words.text}
            </Alert>
          )
        )}
      </div>
    </div>
  );
}
