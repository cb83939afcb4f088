import { isHost } from '@/lib/rules/eligibility';
import { invalid } from '@/lib/rules/refusal';
import { DEFAULT_PAGE_SIZE, type PageQuery } from '@/lib/schemas/lists';
import type { StandingsView } from '@/lib/schemas/play';
import type { Actor } from '@/lib/server/actors/actor';
import { describeBoard, readBoard } from '@/lib/server/live/board';
import { enterRoom } from '@/lib/server/live/room';
import { entryPlayedBy } from './seat';

/** Only hosts see through a freeze. Ranks move, so the cursor is simply how many rows came before. */
export async function readStandings(
  actor: Actor,
  competitionId: string,
  { cursor = '0', limit = DEFAULT_PAGE_SIZE }: PageQuery,
  now: Date,
): Promise<StandingsView> {
  const room = await enterRoom(competitionId);
  if (!/^\d{1,9}$/.test(cursor)) throw invalid('cursor', 'That cursor did not come from this list.');
  const board = await readBoard(room, now, { live: isHost(room.competition, actor) });
  const [start, end] = [Number(cursor), Number(cursor) + limit];
  return {
    ...describeBoard(board, board.rows.slice(start, end), entryPlayedBy(room, actor)?.teamId, now),
    nextCursor: end < board.rows.length ? String(end) : undefined,
  };
}
