import { inTransaction } from '@/lib/platform/database';
import { notFound } from '@/lib/rules/refusal';
import { Team, type TeamDoc } from '@/models/team';

/** Inside a transaction: reads the team, and makes every other transaction on it start over. */
export function lockTeam(id: string): Promise<TeamDoc | null> {
  return Team.findByIdAndUpdate(id, { $inc: { revision: 1 } }, { returnDocument: 'after' }).lean();
}

/**
 * Every change to who is on a team, or where it plays, goes through here, so that members and rosters
 * change together and races take turns. `work` may run more than once: send notices after it.
 */
export function changeTeam<Result>(id: string, work: (team: TeamDoc) => Promise<Result>): Promise<Result> {
  return inTransaction(async () => {
    const team = await lockTeam(id);
    if (!team) throw notFound('team');
    return work(team);
  });
}
