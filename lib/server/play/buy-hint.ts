import { takeHint } from '@/lib/rules/play/moves';
import type { HintInput, RunView } from '@/lib/schemas/play';
import type { Actor } from '@/lib/server/actors/actor';
import { changeRun } from './change-run';
import { describeRun } from './describe-run';
import { requireLeader } from './seat';

export async function buyHint(
  actor: Actor,
  competitionId: string,
  input: HintInput,
  now: Date,
): Promise<RunView> {
  const after = await changeRun(competitionId, { player: actor }, (seat) => {
    requireLeader(seat, actor);
    return takeHint(seat.competition, seat.entry, { at: now, by: actor.id }, input.stopId, input.number);
  });
  return describeRun(after, now);
}
