import { distanceM, type Point } from './geo';

/** Where most of some points are. A few strays do not move it. */
interface Crowd {
  centre: Point;
  /** Beyond this, a point is far from the rest. */
  radiusM: number;
}

const MIN_CROWD_RADIUS_M = 2000;

/** Always one of the values: halfway between two equal crowds there is nobody. */
function lowMedian(values: number[]): number {
  return [...values].sort((a, b) => a - b)[Math.floor((values.length - 1) / 2)] ?? 0;
}

export function crowdOf(points: readonly Point[]): Crowd {
  const centre = {
    lat: lowMedian(points.map(({ lat }) => lat)),
    lon: lowMedian(points.map(({ lon }) => lon)),
  };
  const typicalM = lowMedian(points.map((point) => distanceM(centre, point)));
  return { centre, radiusM: Math.max(MIN_CROWD_RADIUS_M, 5 * typicalM) };
}

/** What a map should show, so that one far point does not shrink the campus to a speck. */
export function withoutStrays<Place extends Point>(points: readonly Place[]): readonly Place[] {
  if (points.length < 3) return points;
  const { centre, radiusM } = crowdOf(points);
  return points.filter((point) => distanceM(centre, point) <= radiusM);
}
