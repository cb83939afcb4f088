import type { Point } from '@/lib/rules/position/geo';

export const TILE_SIZE = 256;
export const MAX_ZOOM = 21;

/** A place on the Web Mercator square: 0 to 1 from the west and from the north. */
export type WorldPoint = readonly [x: number, y: number];

export function toWorld({ lat, lon }: Point): WorldPoint {
  const sine = Math.min(0.9999, Math.max(-0.9999, Math.sin((lat * Math.PI) / 180)));
  return [lon / 360 + 0.5, 0.5 - Math.atanh(sine) / (2 * Math.PI)];
}

/** How many pixels wide the world is. */
export function worldSize(zoom: number): number {
  return TILE_SIZE * 2 ** zoom;
}
