import { Navigation2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { askForCompass, useHeading } from '@/lib/client/heading';

/** Points at the goal: as on the map, or in the real world once the phone says which way it is facing. */
export function Compass({ bearing }: { bearing: number }): ReactNode {
  const heading = useHeading() ?? 0;
  return (
    <button
      type="button"
      aria-label="Turn the arrow with my phone"
      onClick={askForCompass}
      className="relative grid size-full place-items-center rounded-full"
    >
      <Navigation2 className="fill-current" style={{ rotate: `${Math.round(bearing - heading)}deg` }} />
      <span aria-hidden className="absolute -inset-1" style={{ rotate: `${-heading}deg` }}>
        <span className="bg-surface text-ink mx-auto grid size-3.5 place-items-center rounded-full text-[0.5625rem] leading-none font-extrabold before:content-['N']" />
      </span>
    </button>
  );
}
