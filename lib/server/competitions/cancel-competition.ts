import { hasEnded } from '@/lib/rules/phase';
import { conflict } from '@/lib/rules/refusal';
import type { CompetitionView } from '@/lib/schemas/competitions';
import type { Actor } from '@/lib/server/actors/actor';
import { changeCompetition } from './change-competition';
import { viewCompetition } from './competition-views';
import { tellEntrants } from './tell-entrants';

export async function cancelCompetition(actor: Actor, id: string, now: Date): Promise<CompetitionView> {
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
  const body = 'The hunt master has called it off. Your team stays as it is, ready for the next one.';
  await tellEntrants(after, { kind: 'cancelled', title: `${after.name} is cancelled`, body }, now);
  return viewCompetition(actor, after, now);
}
