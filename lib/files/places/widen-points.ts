import { DEFAULT_RADIUS_M, type Spot } from '@/lib/rules/position/geo';

/** A list of buildings gives their centres, which nobody outside could reach at the default size. */
export function widenPoints<Place extends Spot>(places: Place[], radiusM: number): Place[] {
  return places.map((place) => (place.radiusM === DEFAULT_RADIUS_M ? { ...place, radiusM } : place));
}
