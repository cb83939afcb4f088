import { inTransaction } from '@/lib/platform/database';
import type { EntryView } from '@/lib/schemas/entries';
import type { Actor } from '@/lib/server/actors/actor';
import { requireHost } from '@/lib/server/competitions/load-competition';
import { logHostAction } from '@/lib/server/hosting/host-log';
import { lockTeam } from '@/lib/server/teams/change-team';
import { renameTeam } from '@/lib/server/teams/edit-team';
import { CompetitionTeam } from '@/models/competition-team';
import { entryViewOf, loadEntry } from './load-entry';

/** A host changes the name under which a team plays here. Only a team made for the day is itself renamed. */
export async function renameEntry(
  actor: Actor,
  competitionId: string,
  teamId: string,
  { name }: { name: string },
  now: Date,
): Promise<EntryView> {
  const competition = await requireHost(actor, competitionId);
  const entry = await loadEntry(competitionId, teamId);
  await inTransaction(async () => {
    const team = await lockTeam(teamId);
    if (team?.madeFor?.competitionId === competitionId) await renameTeam(team, name, now);
    await CompetitionTeam.updateOne({ _id: entry._id }, { teamName: name });
  });
  const text = `Renamed ${entry.teamName} to ${name}`;
  await logHostAction(actor, competition, { action: 'team.renamed', text, teamId }, now);
  return entryViewOf({ ...entry, teamName: name });
}
