import { distanceM, type Point } from '@/lib/rules/position/geo';

/** A point is suspect only when it is this far out, and one of the usual slips would bring it that near. */
const FAR_M = 300_000;
const NEAR_M = 50_000;

/** Names the slip that would explain why a point is nowhere near any of the places where it is expected. */
export function explainMisplaced(point: Point, expected: Point[]): string | undefined {
  if (expected.some((place) => distanceM(point, place) < FAR_M)) return undefined;
  const isNear = (lat: number, lon: number): boolean =>
    Math.abs(lat) <= 90 && expected.some((place) => distanceM({ lat, lon }, place) < NEAR_M);
  const { lat, lon } = point;
  if (isNear(lon, lat)) return 'Latitude and longitude look swapped.';
  if (isNear(lat, -lon)) return 'The longitude seems to have the wrong sign.';
  if (isNear(-lat, lon)) return 'The latitude seems to have the wrong sign.';
  return undefined;
}
