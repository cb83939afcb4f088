import { distanceM, type Point, type Spot } from './geo';

export const VERDICTS = ['here', 'away', 'unsure'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** No fresh fix; one kilometres wide, as with Precise Location off; a weak one; or a good one just out of reach. */
export const DOUBTS = ['stale', 'coarse', 'weak', 'close'] as const;
export type Doubt = (typeof DOUBTS)[number];

export interface Fix extends Point {
  accuracyM: number;
  ageMs: number;
}

export interface Arrival {
  verdict: Verdict;
  doubt?: Doubt;
  /** The fix that the verdict rests on, and how far it is from the spot's centre. */
  nearest?: { fix: Fix; distanceM: number };
}

/** Older fixes count for nothing. Some phones give one only every 12 seconds. */
export const FRESH_MS = 20_000;
/** A fix this wide says which town the phone is in, and no more. */
export const COARSE_ACCURACY_M = 1000;

const TOLERANCE_M = 12.5;
const USABLE_ACCURACY_M = 50;

/** How far from a spot's centre a fix may be and still count as there. */
export function reachM(spot: Pick<Spot, 'radiusM'>): number {
  return spot.radiusM + TOLERANCE_M;
}

export function judgeArrival(spot: Spot, fixes: readonly Fix[]): Arrival {
  const [nearest] = fixes
    .filter((fix) => fix.ageMs <= FRESH_MS)
    .map((fix) => ({ fix, distanceM: distanceM(spot, fix) }))
    .sort((a, b) => a.distanceM - b.distanceM);
  if (!nearest) return { verdict: 'unsure', doubt: 'stale' };
  const usable = nearest.fix.accuracyM <= USABLE_ACCURACY_M;
  const beyondM = nearest.distanceM - reachM(spot);
  if (usable && beyondM <= 0) return { verdict: 'here', nearest };
  if (nearest.fix.accuracyM >= COARSE_ACCURACY_M) return { verdict: 'unsure', doubt: 'coarse', nearest };
  if (beyondM > Math.max(20, 2 * nearest.fix.accuracyM)) return { verdict: 'away', nearest };
  return { verdict: 'unsure', doubt: usable ? 'close' : 'weak', nearest };
}
