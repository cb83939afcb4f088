import { config } from '@/lib/platform/config';
import { type PlacedStop, requireStop } from '@/lib/rules/hosting/stop-moves';
import { playPath } from '@/lib/rules/page-paths';
import type { HostStopView } from '@/lib/schemas/hosting';
import type { Actor } from '@/lib/server/actors/actor';
import { enterAsHost } from './enter-as-host';

/** A stop with its answers. */
export function describeHostStop(competitionId: string, { quest, stop, number }: PlacedStop): HostStopView {
  const { id, name, clue, lat, lon, radiusM, proof, word, posterCode, closedAt } = stop;
  return {
    id,
    questName: quest.name,
    number,
    name,
    clue,
    lat,
    lon,
    radiusM,
    proof,
    word,
    posterCode,
    posterUrl: new URL(`${playPath(competitionId)}?code=${posterCode}`, config().appUrl).href,
    closedAt: closedAt?.toISOString(),
  };
}

export async function readHostStop(
  actor: Actor,
  competitionId: string,
  stopId: string,
): Promise<HostStopView> {
  const { competition } = await enterAsHost(actor, competitionId);
  return describeHostStop(competitionId, requireStop(competition, stopId));
}
