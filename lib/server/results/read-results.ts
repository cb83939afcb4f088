import { slicePage } from '@/lib/platform/paging';
import { resultsAreOut } from '@/lib/rules/scores/freeze';
import { isHost } from '@/lib/rules/teams/eligibility';
import type { SearchQuery } from '@/lib/schemas/lists';
import type { ResultsView } from '@/lib/schemas/results';
import type { Actor } from '@/lib/server/actors/actor';
import { describeLeaders } from '@/lib/server/big-screen/describe-leaders';
import { readBoard } from '@/lib/server/live/board';
import { enterRoom } from '@/lib/server/live/room';
import { entryPlayedBy } from '@/lib/server/play/playing-team';

/** The standings with a search, and what goes around them.  */
export async function readResults(
  actor: Actor,
  competitionId: string,
  { q = '', ...page }: SearchQuery,
  now: Date,
): Promise<ResultsView> {
  const room = await enterRoom(competitionId);
  const hosts = isHost(room.competition, actor);
  const board = await readBoard(room, now, { live: hosts });
  const matches = board.rows.filter(({ name }) => name.toLowerCase().includes(q.toLowerCase()));
  const own = entryPlayedBy(room, actor);
  return {
    ...describeLeaders(room, board, now),
    ...slicePage(matches, page),
    isOut: resultsAreOut(room.competition, now),
    isHost: hosts,
    ownTeam: own && { id: own.teamId, name: own.teamName, standing: board.byTeam.get(own.teamId) },
  };
}
