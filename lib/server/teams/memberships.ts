import { IS_MEMBER, TeamPlayer } from '@/models/team-player';

interface Membership {
  teamId: string;
  userId: string;
  memberSince: Date;
}

function findMemberships(filter: object): Promise<Membership[]> {
  return TeamPlayer.find({ ...filter, ...IS_MEMBER })
    .select('teamId userId memberSince')
    .sort({ memberSince: 1, _id: 1 })
    .lean<Membership[]>();
}

/** Longest-standing first, here and below. */
export function membershipsOfTeams(teamIds: readonly string[]): Promise<Membership[]> {
  return findMemberships({ teamId: { $in: teamIds } });
}

export function membershipsOfUsers(userIds: readonly string[]): Promise<Membership[]> {
  return findMemberships({ userId: { $in: userIds } });
}

export function membersIn(memberships: readonly Membership[], teamId: string): string[] {
  return memberships.filter((membership) => membership.teamId === teamId).map(({ userId }) => userId);
}

export async function memberIdsOf(teamId: string): Promise<string[]> {
  return membersIn(await membershipsOfTeams([teamId]), teamId);
}

export async function teamIdsOf(userId: string): Promise<string[]> {
  return (await membershipsOfUsers([userId])).map(({ teamId }) => teamId);
}
