import { openNextClue } from '@/lib/rules/play/moves';
import type { OpenClueInput, RunView } from '@/lib/schemas/play';
import type { Actor } from '@/lib/server/actors/actor';
import { changeRun } from './change-run';
import { describeRun } from './describe-run';
import { requireLeader } from './seat';

export async function openClue(
  actor: Actor,
  competitionId: string,
  input: OpenClueInput,
  now: Date,
): Promise<RunView> {
  const after = await changeRun(competitionId, { player: actor }, (seat) => {
    requireLeader(seat, actor);
    return openNextClue(seat.competition, seat.entry, { at: now, by: actor.id }, input.afterStopId);
  });
  return describeRun(after, now);
}
