import 'leaflet/dist/leaflet.css';
import './map.css';
import type { Map as Leaflet } from 'leaflet';
import { Minus, Plus } from 'lucide-react';
import { type CSSProperties, type ReactNode, useRef } from 'react';
import { MapContainer, ScaleControl } from 'react-leaflet';
import { Button } from '@/components/ui/button';
import { useSchool } from '@/components/ui/school';
import { prefersReducedMotion } from '@/lib/client/reduced-motion';
import { BaseLayer } from './base-layer';
import { Dots } from './dots';
import { Me, Pin } from './markers';
import { MAX_ZOOM } from './mercator';
import { Area, Route } from './outlines';
import { OwnTask } from './own-task';
import type { MapProps } from './shapes';
import { Taps } from './taps';
import { Viewport } from './viewport';

const CAMPUS_ZOOM = 16;
const WORLD_ZOOM = 2;

export function LeafletMap(props: MapProps): ReactNode {
  const { pins = [], dots, areas = [], routes = [], me, inset = {}, onTap, onSelect } = props;
  const { mapCentre, units } = useSchool();
  const map = useRef<Leaflet>(null);
  const fit = props.fit ?? [...pins, ...(dots ?? []), ...areas, ...routes.flatMap((route) => route.points)];
  const centre = mapCentre ?? me;
  const animated = !prefersReducedMotion();
  const insets = {
    '--inset-bottom': `${inset.bottom ?? 0}px`,
    '--inset-left': `${inset.left ?? 0}px`,
  } as CSSProperties;

  return (
    <div className="relative grid" style={insets}>
      <OwnTask>
        <MapContainer
          ref={map}
          center={[centre?.lat ?? 30, centre?.lon ?? 0]}
          zoom={centre ? CAMPUS_ZOOM : WORLD_ZOOM}
          minZoom={1}
          maxZoom={MAX_ZOOM}
          zoomControl={false}
          attributionControl={false}
          scrollWheelZoom={props.wheelZoom ?? Boolean(onTap)}
          zoomAnimation={animated}
          inertia={animated}
          fadeAnimation={false}
        >
          <OwnTask>
            <Viewport {...props} fit={fit} />
          </OwnTask>
          <BaseLayer frameCampus={!centre && fit.length === 0} />
          <OwnTask>
            <ScaleControl position="bottomleft" imperial={units === 'feet'} metric={units === 'metres'} />
            {dots && <Dots dots={dots} />}
            {areas.map((area, index) => (
              <Area key={index} {...area} />
            ))}
            {routes.map((route, index) => (
              <Route key={index} {...route} />
            ))}
          </OwnTask>
          <OwnTask>
            {pins.map((pin) => (
              <Pin key={pin.id} pin={pin} onTap={onTap} onSelect={onSelect} />
            ))}
            {me && <Me {...me} />}
          </OwnTask>
          <Taps dots={dots} onTap={onTap} onSelect={onSelect} />
        </MapContainer>
      </OwnTask>
      <div
        className="absolute right-3 z-1000 flex flex-col gap-2 print:hidden"
        style={{ top: (inset.top ?? 0) + 12 }}
      >
        <Button variant="secondary" size="icon" aria-label="Zoom in" onClick={() => map.current?.zoomIn()}>
          <Plus />
        </Button>
        <Button variant="secondary" size="icon" aria-label="Zoom out" onClick={() => map.current?.zoomOut()}>
          <Minus />
        </Button>
      </div>
    </div>
  );
}
