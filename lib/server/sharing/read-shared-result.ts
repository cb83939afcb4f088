import { phaseOf } from '@/lib/rules/play/phase';
import { notFound } from '@/lib/rules/refusal';
import { resultsAreOut } from '@/lib/rules/scores/freeze';
import type { SharedResultView } from '@/lib/schemas/results';
import { readBoard } from '@/lib/server/live/board';
import { enterRoom } from '@/lib/server/live/room';
import { SharedResult } from '@/models/shared-result';
import { describeShare } from './share-result';

/** It follows corrections, and is gone while the team is disqualified or play has been extended. */
export async function readSharedResult(token: string, now: Date): Promise<SharedResultView> {
  const shared = await SharedResult.findOne({ token }).lean();
  if (!shared) throw notFound('result');
  const room = await enterRoom(shared.competitionId);
  const { competition } = room;
  const board = await readBoard(room, now, { live: false });
  const row = board.byTeam.get(shared.teamId);
  if (!row || !resultsAreOut(competition, now)) throw notFound('result');
  return {
    ...describeShare(shared),
    competitionName: competition.name,
    startsAt: competition.startsAt.toISOString(),
    isFinal: phaseOf(competition, now) === 'final',
    teamName: row.name,
    rank: row.rank,
    teams: board.rows.length,
    score: row.score,
    found: row.found,
  };
}
