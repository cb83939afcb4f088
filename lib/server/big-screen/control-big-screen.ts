import { randomToken } from '@/lib/platform/codes';
import { config } from '@/lib/platform/config';
import { inTransaction } from '@/lib/platform/database';
import { freezeDue, frozenSince, planFreeze, revealStandings } from '@/lib/rules/freeze';
import { phaseOf } from '@/lib/rules/phase';
import type { BigScreenView, FreezeInput } from '@/lib/schemas/big-screen';
import type { Actor } from '@/lib/server/actors/actor';
import { recordAudit } from '@/lib/server/audit/record-audit';
import { requireHost } from '@/lib/server/competitions/load-competition';
import { Competition, type CompetitionDoc } from '@/models/competition';

export async function readBigScreenSettings(actor: Actor, id: string, now: Date): Promise<BigScreenView> {
  return describeSettings(await requireHost(actor, id), now);
}

/** A link that already exists is kept, so that a second tap cuts no screen off. */
export function makeBigScreenLink(actor: Actor, id: string, now: Date): Promise<BigScreenView> {
  return change(actor, id, 'big_screen_linked', now, ({ boardToken = randomToken() }) => ({ boardToken }));
}

export function revokeBigScreenLink(actor: Actor, id: string, now: Date): Promise<BigScreenView> {
  return change(actor, id, 'big_screen_revoked', now, () => ({ boardToken: undefined }));
}

export function setFreeze(actor: Actor, id: string, input: FreezeInput, now: Date): Promise<BigScreenView> {
  return change(actor, id, 'freeze_set', now, (before) => planFreeze(before, input.minutes, now));
}

export function reveal(actor: Actor, id: string, now: Date): Promise<BigScreenView> {
  return change(actor, id, 'revealed', now, (before) => revealStandings(before, now));
}

/** A field that `decide` gives as undefined is removed. */
async function change(
  actor: Actor,
  id: string,
  action: string,
  now: Date,
  decide: (before: CompetitionDoc) => Partial<CompetitionDoc>,
): Promise<BigScreenView> {
  const after = await inTransaction(async () => {
    const before = await requireHost(actor, id);
    const fields = decide(before);
    const removed = Object.entries(fields).flatMap(([field, value]) =>
      value === undefined ? [[field, true]] : [],
    );
    await Competition.updateOne({ _id: id }, { $set: fields, $unset: Object.fromEntries(removed) });
    return { ...before, ...fields };
  });
  await recordAudit(actor, `competition.${action}`, { id, name: after.name }, now);
  return describeSettings(after, now);
}

function describeSettings(competition: CompetitionDoc, now: Date): BigScreenView {
  const { boardToken, freezeMinutes, revealedAt } = competition;
  const frozenAt = frozenSince(competition, now);
  return {
    url: boardToken && `${config().appUrl}/board/${boardToken}`,
    phase: phaseOf(competition, now),
    freezeMinutes,
    freezesAt: frozenAt || revealedAt ? undefined : freezeDue(competition)?.toISOString(),
    frozenAt: frozenAt?.toISOString(),
    revealedAt: revealedAt?.toISOString(),
  };
}
