import type { LeafletMouseEvent, Map as LeafletMap } from 'leaflet';
import { type ReactNode, useMemo, useState } from 'react';
import { Popup, useMap, useMapEvent } from 'react-leaflet';
import { PlaceText } from './place-text';
import type { MapDot, MapProps } from './shapes';

const FINGER_RADIUS = 22;

function dotUnder(
  map: LeafletMap,
  dots: readonly MapDot[],
  { containerPoint }: LeafletMouseEvent,
): MapDot | undefined {
  let [nearest, reach]: [MapDot | undefined, number] = [undefined, FINGER_RADIUS];
  for (const dot of dots) {
    const distance = map.latLngToContainerPoint([dot.lat, dot.lon]).distanceTo(containerPoint);
    if (distance <= reach) [nearest, reach] = [dot, distance];
  }
  return nearest;
}

/** A tap chooses the nearest dot if one is under the finger, and is otherwise a point on the map. */
export function Taps({
  dots = [],
  onTap,
  onSelect,
}: Pick<MapProps, 'dots' | 'onTap' | 'onSelect'>): ReactNode {
  const map = useMap();
  // A new object for each tap, so that tapping a dot again reopens its popup.
  const [chosen, setChosen] = useState<MapDot>();
  const position = useMemo(() => chosen && { lat: chosen.lat, lng: chosen.lon }, [chosen]);

  useMapEvent('click', (event) => {
    const dot = onTap && !onSelect ? undefined : dotUnder(map, dots, event);
    setChosen(dot && { ...dot });
    if (dot) return onSelect?.(dot.id);
    const { lat, lng } = event.latlng.wrap();
    onTap?.({ lat, lon: lng });
  });

  return (
    chosen && (
      <Popup position={position} closeButton={false}>
        <PlaceText place={chosen} />
      </Popup>
    )
  );
}
