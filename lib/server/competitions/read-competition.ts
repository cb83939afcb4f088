import type { CompetitionView } from '@/lib/schemas/competitions';
import type { Actor } from '@/lib/server/actors/actor';
import { viewCompetition } from './competition-views';
import { loadCompetition } from './load-competition';

export async function readCompetition(actor: Actor, id: string, now: Date): Promise<CompetitionView> {
  return viewCompetition(actor, await loadCompetition(id), now);
}
