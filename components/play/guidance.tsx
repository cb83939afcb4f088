import { CircleDashed, Navigation2, Thermometer } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useSchool } from '@/components/ui/school';
import { reachM } from '@/lib/rules/arrival';
import { formatDistance, type Units } from '@/lib/rules/format';
import { bearingDegrees, distanceM, type Point } from '@/lib/rules/geo';
import type { StopView } from '@/lib/schemas/play';
import { compassWord } from './direction-words';

const ANNOUNCE_EVERY_MS = 15_000;

interface Way {
  icon: ReactNode;
  headline: string;
  detail: string;
}

const coordinates = ({ lat, lon }: Point): string => `${lat.toFixed(6)}, ${lon.toFixed(6)}`;

function wayTo({ target, area, proofs }: StopView, me: Point | undefined, units: Units): Way {
  const spot = target ?? area;
  if (!spot) {
    const detail = proofs.gps
      ? 'Check in as you go, to hear if you are warmer or colder.'
      : 'Find the place, then its code.';
    return { icon: <Thermometer />, headline: 'Only the clue to go by', detail };
  }
  const detail = target
    ? coordinates(target)
    : `Somewhere within ${formatDistance(spot.radiusM, units)} of ${coordinates(spot)}`;
  if (!me)
    return { icon: <CircleDashed />, headline: target ? 'Head for the pin' : 'Search the circle', detail };

  const [metres, bearing] = [distanceM(me, spot), bearingDegrees(me, spot)];
  const icon = <Navigation2 className="fill-current" style={{ rotate: `${Math.round(bearing)}deg` }} />;
  const direction = (away: number): string => `${formatDistance(away, units)} ${compassWord(bearing)}`;
  if (target)
    return { icon, headline: metres <= reachM(target) ? 'You are at the pin' : direction(metres), detail };
  if (metres > spot.radiusM)
    return { icon, headline: `The circle begins ${direction(metres - spot.radiusM)}`, detail };
  return { icon, headline: `In the circle; its centre is ${direction(metres)}`, detail };
}

/** A screen reader that spoke at every fix would never fall silent. */
function useOccasional(text: string): string {
  const [spoken, setSpoken] = useState('');
  const speak = useEffectEvent(() => setSpoken(`Now: ${text}`));
  useEffect(() => {
    const timer = setInterval(() => speak(), ANNOUNCE_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return spoken;
}

/** The way to a stop in words, so that the map is never needed. */
export function Guidance({ stop, me }: { stop: StopView; me?: Point }): ReactNode {
  const { icon, headline, detail } = wayTo(stop, me, useSchool().units);
  const spoken = useOccasional(headline);
  return (
    <div
      role="group"
      aria-label="Directions"
      className="bg-brand-soft flex items-center gap-3 rounded-2xl p-2.5"
    >
      <span className="bg-brand text-on-brand grid size-11 shrink-0 place-items-center rounded-full">
        {icon}
      </span>
      <div className="min-w-0">
        <p className="font-display text-lg leading-tight font-extrabold">{headline}</p>
        <p className="text-muted text-sm tabular-nums">{detail}</p>
      </div>
      <p aria-live="polite" className="sr-only">
        {me && spoken}
      </p>
    </div>
  );
}
