import { EventEmitter } from 'node:events';
import { catchUp, watchCollection } from '@/lib/platform/changes';
import { outsideTransaction } from '@/lib/platform/database';
import { inBackground } from '@/lib/platform/log';
import { processWide } from '@/lib/platform/process-wide';
import { MINUTE_MS } from '@/lib/rules/time';
import { loadCompetition } from '@/lib/server/competitions/load-competition';
import type { CompetitionDoc } from '@/models/competition';
import { CompetitionTeam, type CompetitionTeamDoc } from '@/models/competition-team';

/**
 * This process's copy of one competition and its entries, which the change stream keeps fresh.
 * A document in it is replaced and never changed, so whatever is derived from one can be cached by it.
 */
export interface Room {
  competition: CompetitionDoc;
  /** By entry id, whatever their status. */
  entries: Map<string, CompetitionTeamDoc>;
  /** Accepted entries, by the id of each player on their roster. */
  rosters: Map<string, CompetitionTeamDoc>;
  /** Goes up with every change. */
  revision: number;
  changes: EventEmitter<{
    competition: [];
    entry: [before: CompetitionTeamDoc | undefined, after: CompetitionTeamDoc | undefined];
    /** The room is no longer kept fresh. */
    closed: [];
  }>;
  usedAtMs: number;
}

const IDLE_MS = 10 * MINUTE_MS;

/** The whole competition, answers included, with no query unless it is the first time. It authorizes nobody. */
export async function enterRoom(competitionId: string): Promise<Room> {
  const open = rooms();
  await catchUp();
  let loading = open.get(competitionId);
  if (!loading) {
    closeIdleRooms();
    loading = outsideTransaction(() => loadRoom(competitionId));
    open.set(competitionId, loading);
    loading.catch(() => open.get(competitionId) === loading && open.delete(competitionId));
  }
  const room = await loading;
  room.usedAtMs = performance.now();
  return room;
}

export function acceptedEntries(room: Room): CompetitionTeamDoc[] {
  return [...room.entries.values()].filter(({ status }) => status === 'accepted');
}

/** A document can arrive twice, from a write and from the change stream, and in either order. */
export function putEntry(room: Room, entry: CompetitionTeamDoc): void {
  if (entry.version > (room.entries.get(entry._id)?.version ?? -1)) replaceEntry(room, entry._id, entry);
}

export function putCompetition(room: Room, competition: CompetitionDoc): void {
  if (competition.version <= room.competition.version) return;
  room.competition = competition;
  room.revision += 1;
  room.changes.emit('competition');
}

export function removeEntry(room: Room, entryId: string): void {
  if (room.entries.has(entryId)) replaceEntry(room, entryId, undefined);
}

function replaceEntry(room: Room, entryId: string, after: CompetitionTeamDoc | undefined): void {
  const before = room.entries.get(entryId);
  for (const playerId of before?.playerIds ?? []) {
    if (room.rosters.get(playerId) === before) room.rosters.delete(playerId);
  }
  if (after) room.entries.set(entryId, after);
  else room.entries.delete(entryId);
  if (after?.status === 'accepted') after.playerIds.forEach((playerId) => room.rosters.set(playerId, after));
  room.revision += 1;
  room.changes.emit('entry', before, after);
}

async function loadRoom(competitionId: string): Promise<Room> {
  const [competition, entries] = await Promise.all([
    loadCompetition(competitionId),
    CompetitionTeam.find({ competitionId }).lean(),
  ]);
  const room: Room = {
    competition,
    entries: new Map(),
    rosters: new Map(),
    revision: 0,
    changes: new EventEmitter(),
    usedAtMs: performance.now(),
  };
  room.changes.setMaxListeners(0);
  entries.forEach((entry) => putEntry(room, entry));
  return room;
}

function rooms(): Map<string, Promise<Room>> {
  return processWide('rooms', () => {
    const open = new Map<string, Promise<Room>>();
    const everyRoom = (act: (competitionId: string) => void): void => [...open.keys()].forEach(act);
    watchCollection<CompetitionDoc>('competitions', {
      changed: (id, competition) =>
        competition ? inRoom(id, (room) => putCompetition(room, competition)) : close(id),
      reset: () => everyRoom(close),
    });
    watchCollection<CompetitionTeamDoc>('competitionTeams', {
      changed: (id, entry) =>
        entry
          ? inRoom(entry.competitionId, (room) => putEntry(room, entry))
          : everyRoom((competitionId) => inRoom(competitionId, (room) => removeEntry(room, id))),
      reset: () => undefined,
    });
    return open;
  });
}

/** Waits for a room that is still loading, so that a change which lands meanwhile is not lost. */
function inRoom(competitionId: string, act: (room: Room) => void): void {
  const acted = rooms()
    .get(competitionId)
    ?.then(act, () => undefined);
  if (acted) inBackground('updating a room', acted);
}

function close(competitionId: string): void {
  inRoom(competitionId, (room) => room.changes.emit('closed'));
  rooms().delete(competitionId);
}

function closeIdleRooms(): void {
  for (const competitionId of rooms().keys()) {
    inRoom(competitionId, (room) => {
      const watched = room.changes.listenerCount('closed') > 0;
      if (!watched && performance.now() - room.usedAtMs > IDLE_MS) close(competitionId);
    });
  }
}
