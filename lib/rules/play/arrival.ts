import { distanceM, type Point, type Spot } from '@/lib/rules/position/geo';

export const VERDICTS = ['here', 'away', 'unsure'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** No fresh fix; one kilometres wide, as with Precise Location off; a weak one; or a good one just out of reach. */
export const DOUBTS = ['stale', 'coarse', 'weak', 'close'] as const;
export type Doubt = (typeof DOUBTS)[number];

export interface Fix extends Point {
  accuracyM: number;
  ageMs: number;
}

/** A fix, and how far it is from the spot's centre. */
interface Measured {
  fix: Fix;
  distanceM: number;
}

export interface Arrival {
  verdict: Verdict;
  doubt?: Doubt;
  /** The fix that came nearest to counting. */
  nearest?: Measured;
}

/** Older fixes count for nothing. Some phones give one only every 12 seconds. */
const FRESH_MS = 20_000;
/** A fix this wide says which town the phone is in, and no more. */
export const COARSE_ACCURACY_M = 1000;

// bench/arrival.ts measures these against recordings of real phones.
const TOLERANCE_M = 11;
const SLACK = { shareOfAccuracy: 0.1, mostM: 5 };
/** A phone that has only Wi-Fi to go by claims about 120 m, and is often far better than that. */
const USABLE_ACCURACY_M = 150;
const GOOD_ACCURACY_M = 20;
const CLEARLY_AWAY = { leastM: 20, timesAccuracy: 1.2 };

/** How far from a spot's centre a fix may be and still count as there. A weak fix gets a little more. */
export function reachM(spot: Pick<Spot, 'radiusM'>, accuracyM = 0): number {
  return spot.radiusM + TOLERANCE_M + Math.min(SLACK.mostM, accuracyM * SLACK.shareOfAccuracy);
}

/** One fresh fix within reach is `here`. It is `away` only if every one is clearly outside. */
export function judgeArrival(spot: Spot, fixes: readonly Fix[]): Arrival {
  const fresh = fixes.filter((fix) => fix.ageMs <= FRESH_MS);
  const sharpestM = Math.min(...fresh.map((fix) => fix.accuracyM));
  const judged = fresh
    .filter((fix) => fix.accuracyM <= Math.max(USABLE_ACCURACY_M, sharpestM))
    .map((fix) => ({ fix, distanceM: distanceM(spot, fix) }));
  const beyondM = (each: Measured): number => each.distanceM - reachM(spot, each.fix.accuracyM);
  const isClearlyAway = (each: Measured): boolean =>
    beyondM(each) > Math.max(CLEARLY_AWAY.leastM, CLEARLY_AWAY.timesAccuracy * each.fix.accuracyM);

  const [nearest] = judged.sort((a, b) => beyondM(a) - beyondM(b));
  if (!nearest) return { verdict: 'unsure', doubt: 'stale' };
  if (sharpestM >= COARSE_ACCURACY_M) return { verdict: 'unsure', doubt: 'coarse', nearest };
  if (sharpestM <= USABLE_ACCURACY_M && beyondM(nearest) <= 0) return { verdict: 'here', nearest };
  if (judged.every(isClearlyAway)) return { verdict: 'away', nearest };
  return { verdict: 'unsure', doubt: sharpestM <= GOOD_ACCURACY_M ? 'close' : 'weak', nearest };
}
