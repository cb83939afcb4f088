import { latLng } from 'leaflet';
import type { ReactNode } from 'react';
import { Circle, Polyline, Rectangle } from 'react-leaflet';
import type { MapArea, MapRoute } from './shapes';

// Leaflet reads a class only when it makes a shape, so a change of tone makes a new one by its key.

export function Area({ lat, lon, radiusM, tone = 'brand', square, dashed }: MapArea): ReactNode {
  const look = {
    className: `map-shape map-${tone}`,
    interactive: false,
    pathOptions: { weight: 2.5, fillOpacity: 0.18, dashArray: dashed ? '7 8' : undefined },
  };
  return square ? (
    <Rectangle key={tone} bounds={latLng(lat, lon).toBounds(2 * radiusM)} {...look} />
  ) : (
    <Circle key={tone} center={[lat, lon]} radius={radiusM} {...look} />
  );
}

export function Route({ points, tone = 'brand' }: MapRoute): ReactNode {
  const positions = points.map(({ lat, lon }) => latLng(lat, lon));
  return (
    <Polyline
      key={tone}
      positions={positions}
      className={`map-shape map-${tone}`}
      weight={6}
      dashArray="0 11"
      interactive={false}
    />
  );
}
