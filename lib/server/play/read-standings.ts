import { slicePage } from '@/lib/platform/paging';
import { isHost } from '@/lib/rules/teams/eligibility';
import type { PageQuery } from '@/lib/schemas/lists';
import type { StandingsView } from '@/lib/schemas/play';
import type { Actor } from '@/lib/server/actors/actor';
import { describeBoard, readBoard } from '@/lib/server/live/board';
import { enterRoom } from '@/lib/server/live/room';
import { entryPlayedBy } from './playing-team';

/** Only hosts see through a freeze.  */
export async function readStandings(
  actor: Actor,
  competitionId: string,
  query: PageQuery,
  now: Date,
): Promise<StandingsView> {
  const room = await enterRoom(competitionId);
  const board = await readBoard(room, now, { live: isHost(room.competition, actor) });
  const { items, nextCursor } = slicePage(board.rows, query);
  return { ...describeBoard(board, items, entryPlayedBy(room, actor)?.teamId, now), nextCursor };
}
