import { isHost } from '@/lib/rules/teams/eligibility';
import type { Actor } from '@/lib/server/actors/actor';
import { requireHost } from '@/lib/server/competitions/load-competition';
import { enterRoom, putCompetition, type Room } from '@/lib/server/live/room';

/** The room, for a host. Only a refusal costs a query, in case another process has just named them staff. */
export async function enterAsHost(actor: Actor, competitionId: string): Promise<Room> {
  const room = await enterRoom(competitionId);
  if (!isHost(room.competition, actor)) putCompetition(room, await requireHost(actor, competitionId));
  return room;
}
