import type { NoticeKind } from '@/lib/rules/notices';
import { notify } from '@/lib/server/notices/notify';
import type { CompetitionDoc } from '@/models/competition';
import { CompetitionTeam } from '@/models/competition-team';
import { Team } from '@/models/team';

/** Tells the players, the staff, and the captains of teams that have entered or are still invited. */
export async function tellEntrants(
  competition: CompetitionDoc,
  notice: { kind: NoticeKind; title: string; body: string },
  now: Date,
): Promise<void> {
  const entries = await CompetitionTeam.find({
    competitionId: competition._id,
    status: { $in: ['accepted', 'pending'] },
  })
    .select('teamId playerIds')
    .lean();
  const captainIds = await Team.distinct('captainId', { _id: { $in: entries.map((entry) => entry.teamId) } });
  const userIds = new Set([
    ...entries.flatMap((entry) => entry.playerIds),
    ...captainIds,
    ...competition.staffIds,
  ]);
  await notify([...userIds], { ...notice, path: `/competitions/${competition._id}` }, now);
}
