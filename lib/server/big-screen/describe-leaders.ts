import { processWide } from '@/lib/platform/process-wide';
import { huntOnBoard, runOnBoard } from '@/lib/rules/scores/at-freeze';
import { scoreHistory } from '@/lib/rules/scores/score-history';
import type { BoardView, HistoryView } from '@/lib/schemas/big-screen';
import { type Board, readBoard } from '@/lib/server/live/board';
import { acceptedEntries, type Room } from '@/lib/server/live/room';
import { describeClock } from '@/lib/server/play/describe-clock';
import type { CompetitionDoc } from '@/models/competition';
import type { CompetitionTeamDoc } from '@/models/competition-team';

const LEADERS = 10;
const CHARTED = 5;

/** What the big screen shows. It holds still during a freeze, whoever is looking. */
export async function describeBigScreen(room: Room, now: Date): Promise<BoardView> {
  return describeLeaders(room, await readBoard(room, now, { live: false }), now);
}

export function describeLeaders(room: Room, board: Board, now: Date): BoardView {
  return {
    competition: describeClock(room.competition, now),
    teams: board.rows.length,
    leaders: board.rows.slice(0, LEADERS),
    histories: leadersHistories(room, board),
  };
}

function leadersHistories(room: Room, { rows, frozenAt }: Board): HistoryView[] {
  const entries = acceptedEntries(room);
  return rows.slice(0, CHARTED).flatMap(({ teamId, name }) => {
    const entry = entries.find((each) => each.teamId === teamId);
    return entry ? { teamId, name, points: historyOf(room.competition, entry, frozenAt) } : [];
  });
}

interface Remembered {
  key: string;
  points: HistoryView['points'];
}

function historyOf(
  competition: CompetitionDoc,
  entry: CompetitionTeamDoc,
  frozenAt?: Date,
): HistoryView['points'] {
  const remembered = processWide('score-histories', () => new WeakMap<CompetitionTeamDoc, Remembered>());
  const [known, key] = [remembered.get(entry), `${competition.version} ${frozenAt?.getTime()}`];
  if (known?.key === key) return known.points;
  const history = scoreHistory(huntOnBoard(competition, frozenAt), runOnBoard(entry, frozenAt), frozenAt);
  const points = history.map(({ at, score }) => ({
    at: at.toISOString(),
    score,
  }));
  remembered.set(entry, { key, points });
  return points;
}
