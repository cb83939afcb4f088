import { Participant } from '@/models/participant';
import { Team, type TeamDoc } from '@/models/team';
import { TeamPlayer } from '@/models/team-player';
import { User } from '@/models/user';
import type { Newcomer } from './add-members';
import { changeTeam } from './change-team';
import { deleteTeam } from './disband-team';
import { dropMembers } from './drop-members';
import { makeCaptain, tellNewCaptain } from './hand-over-team';
import { memberIdsOf, teamIdsOf } from './memberships';

/** Before an account is deleted. A team that it captains passes to its longest-standing member, or goes with it. */
export async function leaveAllTeams(user: Newcomer, now: Date): Promise<void> {
  const teamIds = new Set([
    ...(await teamIdsOf(user.id)),
    ...(await Team.distinct('_id', { captainId: user.id })),
  ]);
  for (const teamId of teamIds) {
    const { team, heirId } = await changeTeam(teamId, (team) => leave(team, user.id, now));
    if (heirId) await tellNewCaptain(team, heirId, now);
  }
  await TeamPlayer.deleteMany({ $or: [{ userId: user.id }, ...(user.email ? [{ email: user.email }] : [])] });
  await Participant.deleteMany({ userId: user.id });
}

async function leave(team: TeamDoc, userId: string, now: Date): Promise<{ team: TeamDoc; heirId?: string }> {
  await dropMembers(team._id, [userId], now);
  if (team.captainId !== userId) return { team };

  const memberIds = await memberIdsOf(team._id);
  const provedIds = await User.distinct('_id', { _id: { $in: memberIds }, walkUp: { $exists: false } });
  const heirId = memberIds.find((id) => provedIds.includes(id)) ?? memberIds[0];
  if (heirId) await makeCaptain(team._id, heirId, now);
  else await deleteTeam(team._id, { evenInPlay: true }, now);
  return { team, heirId };
}
