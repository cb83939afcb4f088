import { hasEnded } from '@/lib/rules/phase';
import { conflict } from '@/lib/rules/refusal';
import type { CompetitionView } from '@/lib/schemas/competitions';
import type { Actor } from '@/lib/server/actors/actor';
import { changeCompetition } from './change-competition';
import { viewCompetition } from './competition-views';
import { requireHuntMaster } from './load-competition';
import { entrantIdsOf, tellOfCancelling } from './tell-entrants';

export async function cancelCompetition(actor: Actor, id: string, now: Date): Promise<CompetitionView> {
  const entrantIds = await entrantIdsOf(await requireHuntMaster(actor, id), now);
  const { after } = await changeCompetition(
    actor,
    id,
    {
      action: 'competition.cancelled',
      decide: (competition) => {
        if (hasEnded(competition, now)) throw conflict('ended', 'This competition is already over.');
        return { cancelledAt: now };
      },
    },
    now,
  );
  await tellOfCancelling(after, entrantIds, now);
  return viewCompetition(actor, after, now);
}
