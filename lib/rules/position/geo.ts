export interface Point {
  lat: number;
  lon: number;
}

/** A centre and how far around it counts as the place itself. */
export interface Spot extends Point {
  radiusM: number;
}

/** The 10 ft by 10 ft square that a location gets unless it is given more. */
export const DEFAULT_RADIUS_M = 1.5;

const EARTH_RADIUS_M = 6_371_008.8;

const toRadians = (degrees: number): number => (degrees * Math.PI) / 180;
const toDegrees = (radians: number): number => (radians * 180) / Math.PI;

export function distanceM(from: Point, to: Point): number {
  const haversine =
    Math.sin(toRadians(to.lat - from.lat) / 2) ** 2 +
    Math.cos(toRadians(from.lat)) *
      Math.cos(toRadians(to.lat)) *
      Math.sin(toRadians(to.lon - from.lon) / 2) ** 2;
  return 2 * EARTH_RADIUS_M * Math.asin(Math.min(1, Math.sqrt(haversine)));
}

/** Degrees clockwise from north, from 0 up to 360. */
export function bearingDegrees(from: Point, to: Point): number {
  const [fromLat, toLat, lonStep] = [toRadians(from.lat), toRadians(to.lat), toRadians(to.lon - from.lon)];
  const east = Math.sin(lonStep) * Math.cos(toLat);
  const north = Math.cos(fromLat) * Math.sin(toLat) - Math.sin(fromLat) * Math.cos(toLat) * Math.cos(lonStep);
  return (toDegrees(Math.atan2(east, north)) + 360) % 360;
}

/** Flat-earth arithmetic, which is exact enough across a campus. */
export function offsetPoint(from: Point, eastM: number, northM: number): Point {
  const lon = from.lon + toDegrees(eastM / (EARTH_RADIUS_M * Math.cos(toRadians(from.lat))));
  return {
    lat: from.lat + toDegrees(northM / EARTH_RADIUS_M),
    lon: Math.abs(lon) > 180 ? lon - 360 * Math.sign(lon) : lon,
  };
}

export function routeLengthM(points: readonly Point[]): number {
  return points.reduce((sum, point, index) => sum + distanceM(points[index - 1] ?? point, point), 0);
}
