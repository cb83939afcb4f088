import { inTransaction } from '@/lib/platform/database';
import type { Hunt } from '@/lib/rules/play/hunt';
import { requireNotCancelled } from '@/lib/rules/play/phase-refusals';
import type { Actor } from '@/lib/server/actors/actor';
import { requireHost } from '@/lib/server/competitions/load-competition';
import { syncQuestPrivacy } from '@/lib/server/competitions/sync-quest-privacy';
import { Competition, type CompetitionDoc } from '@/models/competition';
import { logHostAction, type LogLine } from './host-log';

interface Decision {
  change: Partial<Hunt>;
  /** With none, there is nothing to write. */
  log: LogLine[];
}

/** A host's change to the competition itself, written with its log. Phones hear of it from the change stream. */
export function changeHunt(
  actor: Actor,
  competitionId: string,
  decide: (competition: CompetitionDoc) => Decision,
  now: Date,
): Promise<CompetitionDoc> {
  return inTransaction(async () => {
    const before = await requireHost(actor, competitionId);
    requireNotCancelled(before);
    const { change, log } = decide(before);
    if (log.length === 0) return before;
    await Competition.updateOne({ _id: competitionId }, { ...change, updatedAt: now });
    const after = { ...before, ...change };
    if (change.endsAt) await syncQuestPrivacy(after);
    for (const line of log) await logHostAction(actor, before, line, now);
    return after;
  });
}
