import { forbidden, notFound } from '@/lib/rules/refusal';
import { INSIDER_NOTICE, isInsider } from '@/lib/rules/teams/eligibility';
import type { Actor } from '@/lib/server/actors/actor';
import { enterRoom, putCompetition, putEntry, removeEntry, type Room } from '@/lib/server/live/room';
import { Competition, type CompetitionDoc } from '@/models/competition';
import { CompetitionTeam, type CompetitionTeamDoc } from '@/models/competition-team';

/** One team in one competition. Both documents are shared with other requests: never change them. */
export interface PlayingTeam {
  competition: CompetitionDoc;
  entry: CompetitionTeamDoc;
}

/** Whose team is meant: a player's own, or the team that a host names. */
export type Holder = { player: Actor } | { teamId: string };

function entryOf(room: Room, holder: Holder): CompetitionTeamDoc | undefined {
  if ('player' in holder) return room.rosters.get(holder.player.id);
  return [...room.entries.values()].find(
    ({ teamId, status }) => teamId === holder.teamId && status === 'accepted',
  );
}

/** The entry that someone plays for, if they may play. */
export function entryPlayedBy(
  room: Room,
  person: Pick<Actor, 'id' | 'isAdmin'>,
): CompetitionTeamDoc | undefined {
  return isInsider(room.competition, person) ? undefined : room.rosters.get(person.id);
}

export function requirePlayingTeam(room: Room, holder: Holder): PlayingTeam {
  const { competition } = room;
  if ('player' in holder && isInsider(competition, holder.player)) throw forbidden('insider', INSIDER_NOTICE);
  const entry = entryOf(room, holder);
  if (entry) return { competition, entry };
  throw 'player' in holder
    ? forbidden('not_playing', 'You are not on a team in this competition.')
    : notFound('team');
}

/** Reads a team from the database, in case another process's write has not come round yet. Says if it changed. */
export async function refreshPlayingTeam(room: Room, holder: Holder): Promise<boolean> {
  const [before, cached] = [room.competition, entryOf(room, holder)];
  const held = 'player' in holder ? { playerIds: holder.player.id } : { teamId: holder.teamId };
  const [newer, entries] = await Promise.all([
    Competition.findOne({ _id: before._id, version: { $gt: before.version } }).lean(),
    CompetitionTeam.find({
      $or: [{ competitionId: before._id, ...held }, { _id: cached?._id ?? '' }],
    }).lean(),
  ]);
  if (newer) putCompetition(room, newer);
  const stored = entries.find(({ _id }) => _id === cached?._id);
  // It was deleted, or a failover took back a write that was read before it was safe.
  if (cached && (stored?.version ?? -1) < cached.version) removeEntry(room, cached._id);
  entries.forEach((entry) => putEntry(room, entry));
  return room.competition !== before || entryOf(room, holder) !== cached;
}

/** Refuses insiders, and whoever is on no roster. */
export async function requirePlayer(actor: Actor, competitionId: string): Promise<PlayingTeam> {
  const room = await enterRoom(competitionId);
  if (!entryPlayedBy(room, actor)) await refreshPlayingTeam(room, { player: actor });
  return requirePlayingTeam(room, { player: actor });
}

export function requireInTheRunning({ entry }: PlayingTeam): void {
  if (entry.disqualified) throw forbidden('disqualified', 'The hosts have disqualified your team.');
}

/** For opening, skipping and hints, which a captain may keep to themself while they play. */
export function requireLeader(team: PlayingTeam, actor: Actor): void {
  requireInTheRunning(team);
  const leaderId = leaderOf(team);
  if (leaderId && leaderId !== actor.id) {
    throw forbidden('captain_only', 'Only your captain can open clues, skip stops and take hints.');
  }
}

/** A captain who cannot play cannot lead, or the team would be stuck. */
export function leaderOf({ competition, entry: { leaderId, playerIds } }: PlayingTeam): string | undefined {
  return leaderId && playerIds.includes(leaderId) && !competition.insiderIds.includes(leaderId)
    ? leaderId
    : undefined;
}
