import type { ReactNode } from 'react';
import type { MapDot } from './shapes';

/** Rendered by React, never given to Leaflet as a string, so that a name cannot become markup. */
export function PlaceText({ place }: { place: MapDot }): ReactNode {
  return (
    <>
      <strong className="block">{place.title}</strong>
      {place.detail}
    </>
  );
}
