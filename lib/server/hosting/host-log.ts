import { findPage } from '@/lib/platform/paging';
import { phaseOf } from '@/lib/rules/play/phase';
import { frozenSince } from '@/lib/rules/scores/freeze';
import type { CorrectionView, HostActionView, HostLogQuery } from '@/lib/schemas/hosting';
import type { List, PageQuery } from '@/lib/schemas/lists';
import type { Actor } from '@/lib/server/actors/actor';
import { describePeople } from '@/lib/server/actors/describe-people';
import { recordAudit } from '@/lib/server/audit/record-audit';
import { enterRoom } from '@/lib/server/live/room';
import type { CompetitionDoc } from '@/models/competition';
import { HostAction } from '@/models/host-action';
import { enterAsHost } from './enter-as-host';

export interface LogLine {
  action: `${string}.${string}`;
  /** For hosts, with no subject: "Closed Bell Tower". */
  text: string;
  teamId?: string;
  /** The player whose nickname the text quotes. */
  namedUserId?: string;
  /** For what changes results: the words that every team reads if they were final. Name no place in them. */
  correction?: string;
}

const NEWEST_FIRST = { by: 'at', descending: true } as const;

/** Says whether it went down as a correction. */
export async function logHostAction(
  actor: Actor,
  competition: CompetitionDoc,
  line: LogLine,
  now: Date,
): Promise<boolean> {
  const { _id: id, name } = competition;
  const correction = phaseOf(competition, now) === 'final' ? line.correction : undefined;
  await HostAction.create({ ...line, correction, competitionId: id, at: now, by: actor.id });
  await recordAudit(actor, line.action, { id, name }, now);
  return correction !== undefined;
}

export async function listHostLog(
  actor: Actor,
  competitionId: string,
  { teamId, ...query }: HostLogQuery,
): Promise<List<HostActionView>> {
  await enterAsHost(actor, competitionId);
  const page = await findPage(HostAction, { competitionId, ...(teamId && { teamId }) }, query, NEWEST_FIRST);
  const personOf = await describePeople(page.items.map(({ by }) => by));
  const items = page.items.map(({ _id, at, by, action, text, teamId, correction }) => ({
    id: _id,
    at: at.toISOString(),
    by: personOf(by),
    action,
    text,
    teamId,
    isCorrection: correction !== undefined,
  }));
  return { ...page, items };
}

/** What hosts changed after the results were final. Like the standings, anyone may read them after the reveal. */
export async function listCorrections(
  competitionId: string,
  query: PageQuery,
  now: Date,
): Promise<List<CorrectionView>> {
  const { competition } = await enterRoom(competitionId);
  if (frozenSince(competition, now)) return { items: [] };
  const filter = { competitionId, correction: { $exists: true } };
  const page = await findPage(HostAction, filter, query, NEWEST_FIRST);
  const items = page.items.map(({ _id, at, correction = '', teamId }) => ({
    id: _id,
    at: at.toISOString(),
    text: correction,
    teamId,
  }));
  return { ...page, items };
}
