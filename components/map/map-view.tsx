'use client';

import clsx from 'clsx';
import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import type { MapProps } from './shapes';

const LeafletMap = dynamic(async () => (await import('./leaflet-map')).LeafletMap, { ssr: false });

/** `className` gives the size and the corners. Leaflet is loaded only once a map is shown. */
export function MapView({
  className = 'rounded-card h-80 border',
  ...map
}: MapProps & { className?: string }): ReactNode {
  return (
    <div className={clsx('bg-sunken isolate grid overflow-hidden', className)}>
      <LeafletMap {...map} />
    </div>
  );
}
