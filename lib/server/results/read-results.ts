import { isHost } from '@/lib/rules/eligibility';
import { resultsAreOut } from '@/lib/rules/freeze';
import { invalid } from '@/lib/rules/refusal';
import { DEFAULT_PAGE_SIZE, type SearchQuery } from '@/lib/schemas/lists';
import type { ResultsView } from '@/lib/schemas/results';
import type { Actor } from '@/lib/server/actors/actor';
import { describeLeaders } from '@/lib/server/big-screen/describe-leaders';
import { readBoard } from '@/lib/server/live/board';
import { enterRoom } from '@/lib/server/live/room';
import { entryPlayedBy } from '@/lib/server/play/seat';

/** The standings with a search, and what goes around them. The cursor is how many rows came before. */
export async function readResults(
  actor: Actor,
  competitionId: string,
  { q = '', cursor = '0', limit = DEFAULT_PAGE_SIZE }: SearchQuery,
  now: Date,
): Promise<ResultsView> {
  const room = await enterRoom(competitionId);
  if (!/^\d{1,9}$/.test(cursor)) throw invalid('cursor', 'That cursor did not come from this list.');
  const hosts = isHost(room.competition, actor);
  const board = await readBoard(room, now, { live: hosts });
  const matches = board.rows.filter(({ name }) => name.toLowerCase().includes(q.toLowerCase()));
  const end = Number(cursor) + limit;
  const own = entryPlayedBy(room, actor);
  return {
    ...describeLeaders(room, board, now),
    items: matches.slice(Number(cursor), end),
    nextCursor: end < matches.length ? String(end) : undefined,
    isOut: resultsAreOut(room.competition, now),
    isHost: hosts,
    ownTeam: own && { id: own.teamId, name: own.teamName, standing: board.byTeam.get(own.teamId) },
  };
}
