import { distanceM, type Point } from './geo';

export interface Measured extends Point {
  accuracyM: number;
}

/** One position from the fixes of a phone that stands still. The good ones count most, and the poor ones not at all. */
export function settleFixes(fixes: readonly Measured[]): Measured | undefined {
  if (fixes.length === 0) return undefined;
  const bestM = Math.min(...fixes.map(({ accuracyM }) => accuracyM));
  const good = fixes.filter(({ accuracyM }) => accuracyM <= 2 * bestM);
  const weight = ({ accuracyM }: Measured): number => 1 / Math.max(1, accuracyM) ** 2;
  const total = good.reduce((sum, fix) => sum + weight(fix), 0);
  const mean = (axis: keyof Point): number =>
    good.reduce((sum, fix) => sum + (fix[axis] * weight(fix)) / total, 0);
  const centre = { lat: mean('lat'), lon: mean('lon') };
  // A phone's errors last for minutes, so averaging is no reason to claim more than its best fix did.
  return { ...centre, accuracyM: Math.max(bestM, ...good.map((fix) => distanceM(fix, centre))) };
}
