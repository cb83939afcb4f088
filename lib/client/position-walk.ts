import { distanceM, type Point } from '@/lib/rules/position/geo';
import { pretendToBeAt } from './position';

const STEPS = 20;
const STEP_MS = 45;
/** From further off than this, as from a desk in another town, there is no walk to show. */
const LONGEST_WALK_M = 3000;

let timer: ReturnType<typeof setInterval> | undefined;

/** Moves the pretended position to where the map was tapped, in under a second. */
export function walkTo(to: Point, from?: Point): void {
  clearInterval(timer);
  if (!from || distanceM(from, to) > LONGEST_WALK_M) return pretendToBeAt(to);
  let step = 0;
  timer = setInterval(() => {
    const share = ++step / STEPS;
    pretendToBeAt({
      lat: from.lat + (to.lat - from.lat) * share,
      lon: from.lon + (to.lon - from.lon) * share,
    });
    if (step === STEPS) clearInterval(timer);
  }, STEP_MS);
}
