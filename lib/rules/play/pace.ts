import { distanceM, type Point } from '@/lib/rules/position/geo';
import type { QuestRules, StopRules } from '@/lib/rules/quests/quest';
import { SECOND_MS } from '@/lib/rules/time';

/** Within par a team earns the whole speed bonus, and at the limit the stop is missed. */
export interface Pace {
  parMs: number;
  limitMs: number;
}

const PAR_SECONDS = 60;
const WALKING_METRES_A_SECOND = 1;
const HIDDEN_WALK_STEP_SECONDS = 60;

/** Whether each stop has a limit of its own and pays for speed. */
export function isTimed(quest: Pick<QuestRules, 'anyOrder' | 'selfPaced'>): boolean {
  return !quest.anyOrder && !quest.selfPaced;
}

export function paceOf(
  stop: Point & Pick<StopRules, 'timeLimitSeconds'>,
  from: { previous?: Point; meetingPoint?: Point },
  { allowance, guidance }: Pick<QuestRules, 'guidance'> & { allowance: number },
): Pace {
  const walkSeconds = (start?: Point): number =>
    start ? distanceM(start, stop) / WALKING_METRES_A_SECOND : 0;
  const par = Math.min(PAR_SECONDS + walkSeconds(from.previous), stop.timeLimitSeconds / 2);
  const exactWalkOut = from.previous ? 0 : walkSeconds(from.meetingPoint);
  // The team sees its deadline, and an exact one would say how far a hidden target is from the meeting point.
  const walkOut =
    guidance === 'pin'
      ? exactWalkOut
      : Math.ceil(exactWalkOut / HIDDEN_WALK_STEP_SECONDS) * HIDDEN_WALK_STEP_SECONDS;
  const toMs = (seconds: number): number => Math.round((seconds + walkOut) * allowance * SECOND_MS);
  return { parMs: toMs(par), limitMs: toMs(stop.timeLimitSeconds) };
}

/** Infinity when the quest has none. */
export function overallLimitMs(quest: QuestRules, allowance: number): number {
  if (quest.selfPaced || quest.overallLimitSeconds === undefined) return Infinity;
  return Math.round(quest.overallLimitSeconds * allowance * SECOND_MS);
}

/** The part of the speed bonus earned, from 0 to 1. */
export function speedShare({ parMs, limitMs }: Pace, takenMs: number): number {
  if (takenMs <= parMs) return 1;
  return takenMs >= limitMs ? 0 : (limitMs - takenMs) / (limitMs - parMs);
}
