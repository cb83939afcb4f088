import { LocateFixed } from 'lucide-react';
import { catchError } from 'next/error';
import { type ReactNode, useMemo, useState } from 'react';
import { MapView } from '@/components/map/map-view';
import type { MapArea, MapPin } from '@/components/map/shapes';
import { Button } from '@/components/ui/button';
import { useSchool } from '@/components/ui/school';
import { walkTo } from '@/lib/client/position-walk';
import { reachM } from '@/lib/rules/arrival';
import { distanceM, type Point, type Spot } from '@/lib/rules/geo';
import type { StopView } from '@/lib/schemas/play';
import { usePlay } from './play-context';
import type { Cover } from './sheet';

const TOP_BAR_PX = 68;
/** From further off, bringing both into view would show a county. */
const NEARBY_M = 3000;
const SURROUNDINGS_M = 60;

/** The signal may go before the map's script has come. The game can be played without it. */
const UnlessMissing = catchError(() => (
  <p className="text-muted mt-32 text-center">The map could not be loaded.</p>
));

function pinOf({ id, number, status, target, place }: StopView, focusId?: string): MapPin[] {
  if (!target) return [];
  const found = status === 'found' || status === 'waived';
  const tone = found ? 'success' : status === 'open' ? 'accent' : 'muted';
  return [
    {
      id,
      ...target,
      title: place?.name ?? `Clue ${number}`,
      label: found ? '✓' : number,
      tone,
      pulse: id === focusId,
    },
  ];
}

function areaOf({ status, target, area, proofs }: StopView): MapArea[] {
  if (status !== 'open') return [];
  if (target) return proofs.gps ? [{ ...target, radiusM: reachM(target), tone: 'accent' }] : [];
  return area ? [{ ...area, tone: 'brand', dashed: true }] : [];
}

interface PlayMapProps {
  /** The stop that the sheet shows. */
  focus?: StopView;
  cover: Cover;
  onChoose: (stopId: string) => void;
}

export function PlayMap({ focus, cover, onChoose }: PlayMapProps): ReactNode {
  const { run, position } = usePlay();
  const { isDemo, mapCentre } = useSchool();
  const [recentred, setRecentred] = useState(0);
  const me = position.trouble ? undefined : position.reading;

  const shapes = useMemo(() => {
    const found = run.stops.flatMap(({ found, place }) =>
      found && place ? [{ ...place, at: found.at }] : [],
    );
    return {
      pins: run.stops.flatMap((stop) => pinOf(stop, focus?.id)),
      areas: run.stops.flatMap(areaOf),
      routes: [{ points: found.sort((a, b) => a.at.localeCompare(b.at)), tone: 'success' as const }],
    };
  }, [run.stops, focus?.id]);

  const goal = focus?.target ?? focus?.area;
  const goals: (Point | Spot)[] = goal
    ? [{ ...goal, radiusM: Math.max(goal.radiusM, SURROUNDINGS_M) }]
    : shapes.pins;
  const anchor = goals[0] ?? mapCentre;
  const near = me && (!anchor || distanceM(me, anchor) < NEARBY_M);
  // In the demo a riddle needs the whole campus in view, to tap on.
  const withMe = near && (goal || !isDemo);

  function select(stopId: string): void {
    onChoose(stopId);
    const pin = shapes.pins.find(({ id }) => id === stopId);
    if (isDemo && pin) walkTo(pin, me);
  }

  return (
    <div className="absolute inset-0">
      <UnlessMissing>
        <MapView
          label="Map of the hunt"
          className="size-full"
          {...shapes}
          me={me}
          fit={withMe ? [...goals, { ...me, radiusM: SURROUNDINGS_M }] : goals.length > 0 ? goals : undefined}
          fitKey={[
            focus?.id,
            anchor?.lat,
            Boolean(withMe),
            recentred,
            Math.round(cover.bottom / 120),
            cover.left,
          ].join()}
          inset={{ top: TOP_BAR_PX, ...cover }}
          wheelZoom
          onTap={isDemo ? (point) => walkTo(point, me) : undefined}
          onSelect={select}
        />
      </UnlessMissing>
      <Button
        variant="secondary"
        size="icon"
        aria-label="Centre the map"
        style={{ bottom: cover.bottom + 32 }}
        className="absolute right-3"
        onClick={() => setRecentred(recentred + 1)}
      >
        <LocateFixed />
      </Button>
    </div>
  );
}
