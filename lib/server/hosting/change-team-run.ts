import { resultsPath } from '@/lib/rules/page-paths';
import type { Deed, Run } from '@/lib/rules/play/hunt';
import { requireNotCancelled } from '@/lib/rules/play/phase-refusals';
import type { RunView } from '@/lib/schemas/play';
import type { Actor } from '@/lib/server/actors/actor';
import { notify } from '@/lib/server/notices/notify';
import { decideRun } from '@/lib/server/play/change-run';
import { describeRun } from '@/lib/server/play/describe-run';
import type { PlayingTeam } from '@/lib/server/play/playing-team';
import { enterAsHost } from './enter-as-host';
import { logHostAction, type LogLine } from './host-log';

export interface TeamIds {
  id: string;
  teamId: string;
}

interface Decision {
  run: Run;
  log: Required<Pick<LogLine, 'action' | 'text' | 'correction'>>;
}

/** A host's change to one team's run. One that changes nothing is not logged, so a retry is harmless. */
export async function changeTeamRun(
  actor: Actor,
  { id, teamId }: TeamIds,
  decide: (team: PlayingTeam, deed: Deed) => Decision,
  now: Date,
): Promise<RunView> {
  await enterAsHost(actor, id);
  const { team, made, changed } = await decideRun(id, { teamId }, (held) => {
    requireNotCancelled(held.competition);
    return decide(held, { at: now, by: actor.id });
  });
  const { competition, entry } = team;
  if (changed && (await logHostAction(actor, competition, { ...made.log, teamId }, now))) {
    const title = `Your result in ${competition.name} was corrected`;
    const path = resultsPath(id);
    await notify(entry.playerIds, { kind: 'results', title, body: made.log.correction, path }, now);
  }
  return describeRun(team, now);
}
