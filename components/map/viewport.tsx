import { latLng, latLngBounds, type Map as LeafletMap } from 'leaflet';
import { useEffect, useEffectEvent } from 'react';
import { useMap } from 'react-leaflet';
import type { MapProps } from './shapes';

const CLOSEST_FIT_ZOOM = 18;
const MARGIN = 28;
const PIN_HEIGHT = 32;

type ViewportProps = Required<Pick<MapProps, 'fit'>> &
  Pick<MapProps, 'label' | 'fitKey' | 'inset' | 'onMove'>;

function bringIntoView(map: LeafletMap, { fit, inset = {} }: ViewportProps): void {
  if (fit.length === 0) return;
  const bounds = latLngBounds([]);
  for (const target of fit) {
    bounds.extend(latLng(target.lat, target.lon).toBounds('radiusM' in target ? 2 * target.radiusM : 0));
  }
  const { top = 0, bottom = 0, left = 0 } = inset;
  const [above, below] = [top + MARGIN + PIN_HEIGHT, bottom + MARGIN];
  // Padding that leaves no room would make the zoom NaN.
  const squeeze = Math.min(1, (0.85 * map.getSize().y) / (above + below));
  map.fitBounds(bounds, {
    paddingTopLeft: [Math.min(left + MARGIN, 0.7 * map.getSize().x), above * squeeze],
    paddingBottomRight: [Math.min(MARGIN, 0.1 * map.getSize().x), below * squeeze],
    maxZoom: CLOSEST_FIT_ZOOM,
    // Leaflet drops a fit that is asked for while an earlier one is still zooming.
    animate: false,
  });
}

/** Keeps the view on what matters, and in step with the size of its box. */
export function Viewport(props: ViewportProps): null {
  const map = useMap();
  const { label, fitKey, onMove } = props;

  const fitView = useEffectEvent(() => {
    if (map.getSize().y > 0) bringIntoView(map, props);
  });
  const reportMove = useEffectEvent(() => {
    const bounds = map.getBounds();
    onMove?.({
      south: bounds.getSouth(),
      west: bounds.getWest(),
      north: bounds.getNorth(),
      east: bounds.getEast(),
    });
  });

  useEffect(() => {
    const observer = new ResizeObserver(() => {
      const wasHidden = map.getSize().y === 0;
      map.invalidateSize();
      if (wasHidden) fitView();
    });
    const moved = (): void => reportMove();
    observer.observe(map.getContainer());
    map.on('moveend', moved);
    return () => {
      observer.disconnect();
      map.off('moveend', moved);
    };
  }, [map]);

  // Leaflet finishes a zoom by a timer, which throws if the map has been removed meanwhile.
  useEffect(() => void map.once('unload', () => Object.assign(map, { _animatingZoom: false })), [map]);

  useEffect(() => fitView(), [fitKey]);

  useEffect(() => {
    map.getContainer().setAttribute('role', 'group');
    map.getContainer().setAttribute('aria-label', label);
  }, [map, label]);

  return null;
}
