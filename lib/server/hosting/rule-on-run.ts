import type { Run } from '@/lib/rules/play/hunt';
import { notFound } from '@/lib/rules/refusal';
import { updateBetween } from '@/lib/server/play/change-run';
import type { PlayingTeam } from '@/lib/server/play/playing-team';
import type { CompetitionDoc } from '@/models/competition';
import { CompetitionTeam } from '@/models/competition-team';

/**
 * Inside `actAsHost`: a host's write to a run. It goes past the room, which must not show what may yet be rolled
 * back. A player's move that meets it finds a newer version, and is decided again.
 */
export async function ruleOnRun<Made extends { run: Run }>(
  competition: CompetitionDoc,
  teamId: string,
  decide: (team: PlayingTeam) => Made,
): Promise<{ team: PlayingTeam; made: Made; changed: boolean }> {
  const before = await CompetitionTeam.findOne({
    competitionId: competition._id,
    teamId,
    status: 'accepted',
  }).lean();
  if (!before) throw notFound('team');
  const made = decide({ competition, entry: before });
  const changed = made.run !== before;
  const entry = { ...before, ...made.run };
  if (changed) await CompetitionTeam.updateOne({ _id: before._id }, updateBetween(before, entry));
  return {
    team: { competition, entry: { ...entry, version: before.version + Number(changed) } },
    made,
    changed,
  };
}
