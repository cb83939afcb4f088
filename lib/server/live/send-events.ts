import { currentTime } from '@/lib/platform/clock';
import { encodeEvent } from '@/lib/platform/event-stream';
import { nextLapseMs, progressOf } from '@/lib/rules/play/progress';
import type { StandingsView } from '@/lib/schemas/play';
import { describeRun } from '@/lib/server/play/describe-run';
import { type Audience, type Group, HOSTS, sendTo } from './audience';
import { type Board, describeBoard, readBoard } from './board';
import { inSlices } from './in-slices';
import type { Room } from './room';

const TOP = 10;
const topsOfBoards = new WeakMap<Board, string>();

/** A team's run as it stands, and nothing for a group that is no team. */
export async function runEvent(room: Room, group: Group): Promise<Uint8Array | undefined> {
  const [{ competition }, entry, now] = [room, room.entries.get(group.key), currentTime()];
  if (!entry) return undefined;
  const progress = progressOf(competition, entry, now);
  group.lapseMs = nextLapseMs(progress);
  return encodeEvent('run', await describeRun({ competition, entry }, now, progress));
}

export async function sendRun(room: Room, group: Group): Promise<void> {
  const event = await runEvent(room, group);
  if (event) sendTo(group, event);
}

export function topOfBoard(room: Room, group: Group, board: Board, now: Date): StandingsView {
  return describeBoard(board, board.rows.slice(0, TOP), room.entries.get(group.key)?.teamId, now);
}

/** Sends only what differs from last time, so that a frozen board does not even show when teams score. */
export async function sendStandings(room: Room, audience: Audience): Promise<void> {
  const now = currentTime();
  const shown = await readBoard(room, now, { live: false });
  const live = audience.has(HOSTS) ? await readBoard(room, now, { live: true }) : shown;
  await inSlices([...audience.values()], (group) => {
    const board = group.key === HOSTS ? live : shown;
    const standings = topOfBoard(room, group, board, now);
    const content = contentOf(board, standings);
    if (content === group.standingsSent) return;
    group.standingsSent = content;
    sendTo(group, encodeEvent('standings', standings));
  });
}

/** Teams that are sent the same top of the board differ only in their own row. */
export function contentOf(board: Board, { own }: StandingsView): string {
  const top =
    topsOfBoards.get(board) ?? JSON.stringify([board.rows.slice(0, TOP), board.rows.length, board.frozenAt]);
  topsOfBoards.set(board, top);
  return top + JSON.stringify(own);
}
