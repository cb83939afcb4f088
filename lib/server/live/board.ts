import { processWide } from '@/lib/platform/process-wide';
import { nextLapseMs, progressOf } from '@/lib/rules/play/progress';
import { tallierAt } from '@/lib/rules/scores/as-of';
import { huntOnBoard, runOnBoard } from '@/lib/rules/scores/at-freeze';
import { frozenSince } from '@/lib/rules/scores/freeze';
import { rankTeams, type Tally, tallyOf } from '@/lib/rules/scores/standings';
import type { StandingsView, StandingView } from '@/lib/schemas/play';
import type { CompetitionDoc } from '@/models/competition';
import type { CompetitionTeamDoc } from '@/models/competition-team';
import { inSlices } from './in-slices';
import { acceptedEntries, type Room } from './room';

/** A competition's whole standings at one moment. */
export interface Board {
  rows: StandingView[];
  byTeam: Map<string, StandingView>;
  frozenAt?: Date;
}

/** A tally, and when a clue's deadline will change it with nothing written. */
type Row = Tally & { teamId: string; name: string; untilMs: number };

/** What is known under one version of the competition: either live, or as at the freeze. */
interface Ledger {
  frozenAt?: Date;
  rows: WeakMap<CompetitionTeamDoc, Row>;
  latest?: { revision: number; untilMs: number; board: Promise<Board> };
}

/** Recounts only the entries that changed. Unless `live`, it holds still during a freeze. */
export function readBoard(room: Room, now: Date, { live }: { live: boolean }): Promise<Board> {
  const ledger = ledgerOf(room.competition, live ? undefined : frozenSince(room.competition, now));
  const { latest } = ledger;
  if (latest?.revision === room.revision && now.getTime() < latest.untilMs) return latest.board;

  const counted = countRows(room, ledger, now);
  const next = {
    revision: room.revision,
    untilMs: Infinity,
    board: counted.then((rows) => {
      next.untilMs = rows.reduce((soonest, row) => Math.min(soonest, row.untilMs), Infinity);
      return boardOf(rows, ledger.frozenAt);
    }),
  };
  ledger.latest = next;
  return next.board;
}

export function describeBoard(
  board: Board,
  items: StandingView[],
  teamId: string | undefined,
  now: Date,
): StandingsView {
  return {
    serverTime: now.toISOString(),
    items,
    teams: board.rows.length,
    own: teamId === undefined ? undefined : board.byTeam.get(teamId),
    frozenAt: board.frozenAt?.toISOString(),
  };
}

function ledgerOf(competition: CompetitionDoc, frozenAt: Date | undefined): Ledger {
  const ledgers = processWide(
    frozenAt ? 'frozen-ledgers' : 'live-ledgers',
    () => new WeakMap<CompetitionDoc, Ledger>(),
  );
  const ledger = ledgers.get(competition) ?? { frozenAt, rows: new WeakMap() };
  ledgers.set(competition, ledger);
  return ledger;
}

async function countRows(room: Room, ledger: Ledger, now: Date): Promise<Row[]> {
  const { competition } = room;
  const { frozenAt } = ledger;
  const frozenTally = frozenAt && tallierAt(huntOnBoard(competition, frozenAt), frozenAt);
  const count = (entry: CompetitionTeamDoc): Row => {
    const team = { teamId: entry.teamId, name: entry.teamName };
    if (frozenTally) return { ...frozenTally(runOnBoard(entry, frozenAt)), ...team, untilMs: Infinity };
    const progress = progressOf(competition, entry, now);
    return { ...tallyOf(progress, entry), ...team, untilMs: nextLapseMs(progress) };
  };

  const rows: Row[] = [];
  await inSlices(acceptedEntries(room), (entry) => {
    if (runOnBoard(entry, frozenAt).disqualified) return;
    const known = ledger.rows.get(entry);
    const row = known && now.getTime() < known.untilMs ? known : count(entry);
    ledger.rows.set(entry, row);
    rows.push(row);
  });
  return rows;
}

function boardOf(tallies: Row[], frozenAt: Date | undefined): Board {
  const rows = rankTeams(tallies).map(({ rank, teamId, name, score, found }) => ({
    rank,
    teamId,
    name,
    score,
    found,
  }));
  return { rows, byTeam: new Map(rows.map((row) => [row.teamId, row])), frozenAt };
}
