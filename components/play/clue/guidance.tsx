import { CircleDashed, Flame, KeyRound, MapPin, Thermometer } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { WARMTH_WORDS } from '@/components/play/check-in/miss-words';
import { useSchool } from '@/components/ui/school';
import { formatDistance, type Units } from '@/lib/rules/format';
import { reachM } from '@/lib/rules/play/arrival';
import { type Trend, WARMTHS } from '@/lib/rules/play/vocabulary';
import { bearingDegrees, distanceM, type Point, type Spot } from '@/lib/rules/position/geo';
import type { JudgementView, StopView } from '@/lib/schemas/play/play';
import { Compass } from './compass';
import { compassWord } from './direction-words';

const ANNOUNCE_EVERY_MS = 15_000;

const TREND_WORDS: Record<Trend, string> = {
  warmer: 'Getting warmer',
  same: 'No change',
  colder: 'Getting colder',
};

type LastTry = Pick<JudgementView, 'warmth' | 'trend'>;

interface Way {
  icon: ReactNode;
  headline: string;
  detail: ReactNode;
}

function wayToPin(target: Spot, me: Point | undefined, units: Units): Way {
  const detail = `${target.lat.toFixed(6)}, ${target.lon.toFixed(6)}`;
  if (!me) return { icon: <MapPin />, headline: 'Head for the pin', detail };
  const [metres, bearing] = [distanceM(me, target), bearingDegrees(me, target)];
  if (metres <= reachM(target)) return { icon: <MapPin />, headline: 'You are at the pin', detail };
  return {
    icon: <Compass bearing={bearing} />,
    headline: `${formatDistance(metres, units)} ${compassWord(bearing)}`,
    detail,
  };
}

function wayToArea(area: Spot, me: Point | undefined, units: Units): Way {
  const radius = formatDistance(area.radiusM, units);
  if (!me) {
    const detail = `Within ${radius} of ${area.lat.toFixed(4)}, ${area.lon.toFixed(4)}`;
    return { icon: <CircleDashed />, headline: 'Search the circle', detail };
  }
  const [metres, bearing] = [distanceM(me, area), bearingDegrees(me, area)];
  const direction = (away: number): string => `${formatDistance(away, units)} ${compassWord(bearing)}`;
  const icon = <Compass bearing={bearing} />;
  return metres > area.radiusM
    ? { icon, headline: direction(metres - area.radiusM), detail: `to the circle, ${radius} in radius` }
    : { icon, headline: 'You are in the circle', detail: `Its centre is ${direction(metres)}` };
}

function wayByRiddle(proofs: StopView['proofs'], { warmth, trend }: LastTry = {}): Way {
  const headline = 'Only the clue to go by';
  if (!proofs.gps) return { icon: <KeyRound />, headline, detail: 'Find the place, then its code' };
  if (!warmth) return { icon: <Thermometer />, headline, detail: 'Check in to hear warmer or colder' };
  const lit = WARMTHS.length - WARMTHS.indexOf(warmth);
  return {
    icon: lit > WARMTHS.length / 2 ? <Flame /> : <Thermometer />,
    headline: `Last try: ${WARMTH_WORDS[warmth]}`,
    detail: (
      <span className="mt-1 flex flex-wrap items-center gap-1">
        {trend && <span className="mr-1">{TREND_WORDS[trend]}</span>}
        {['bg-info', 'bg-brand', 'bg-accent', 'bg-danger'].map((colour, index) => (
          <span
            key={colour}
            className={`h-2.5 min-w-3 flex-1 rounded-full ${index < lit ? colour : 'bg-surface'}`}
          />
        ))}
      </span>
    ),
  };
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

interface GuidanceProps {
  stop: StopView;
  me?: Point;
  /** A riddle's answer to the team's last check-in. */
  lastTry?: LastTry;
}

/** The way to a stop in words, so that the map is never needed. */
export function Guidance({ stop, me, lastTry }: GuidanceProps): ReactNode {
  const { units } = useSchool();
  const { icon, headline, detail } = stop.target
    ? wayToPin(stop.target, me, units)
    : stop.area
      ? wayToArea(stop.area, me, units)
      : wayByRiddle(stop.proofs, lastTry);
  const spoken = useOccasional(headline);
  return (
    <div
      role="group"
      aria-label="Directions"
      className="bg-brand-soft cramped:max-sm:group-data-folded:hidden short:py-0.5 mb-0.5 flex items-center gap-3 rounded-2xl p-2"
    >
      <span className="bg-brand text-on-brand short:size-10 grid size-11 shrink-0 place-items-center rounded-full">
        {icon}
      </span>
      <div className="min-w-0 flex-1 pr-2">
        <p className="font-display cramped:text-base text-xl leading-tight font-extrabold">{headline}</p>
        <p className="text-muted text-sm leading-tight tabular-nums">{detail}</p>
      </div>
      <p aria-live="polite" className="sr-only">
        {me && spoken}
      </p>
    </div>
  );
}
