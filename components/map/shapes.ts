import type { Point, Spot } from '@/lib/rules/position/geo';

export type MapTone = 'brand' | 'accent' | 'success' | 'danger' | 'muted';

export interface MapDot extends Point {
  id: string;
  /** Its name, for a screen reader and the popup. Always shown as text. */
  title: string;
  /** A second line in the popup. */
  detail?: string;
  tone?: MapTone;
}

export interface MapPin extends MapDot {
  /** A number or a sign on the pin, up to three characters. */
  label?: string | number;
  /** Ripples, to draw the eye. */
  pulse?: boolean;
}

export interface MapArea extends Spot {
  tone?: MapTone;
  /** A square whose half side is `radiusM`, instead of a circle. */
  square?: boolean;
  dashed?: boolean;
}

export interface MapRoute {
  points: readonly Point[];
  tone?: MapTone;
}

export interface MapBounds {
  south: number;
  west: number;
  north: number;
  east: number;
}

export interface MapProps {
  /** The map's name for a screen reader. */
  label: string;
  /** Up to a few hundred. */
  pins?: readonly MapPin[];
  /** Drawn on one canvas, so there may be tens of thousands. Keep the array's identity between renders. */
  dots?: readonly MapDot[];
  areas?: readonly MapArea[];
  routes?: readonly MapRoute[];
  me?: Point & { accuracyM?: number };
  /** What to bring into view. By default everything but `me`; with nothing, the campus. */
  fit?: readonly (Point | Spot)[];
  /** The view is fitted at first, and again whenever this changes. */
  fitKey?: string | number;
  /** Pixels at the edges that something else covers. The view and the controls keep clear of them. */
  inset?: { top?: number; bottom?: number; left?: number };
  /** On by default only for a map that can be tapped, so that others do not trap a scrolling page. */
  wheelZoom?: boolean;
  onTap?: (point: Point) => void;
  /** A pin or a dot was chosen. */
  onSelect?: (id: string) => void;
  onMove?: (bounds: MapBounds) => void;
}
