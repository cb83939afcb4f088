import { waitUntil } from '@/bench/support/pacing';
import type { Outbox } from './outbox';
import { allHaveSeen, type TeamPlay } from './team-play';

/** A move that has waited longer than this is held up by the fault. */
const PROMPT_MS = 1000;

/**
 * Play has recovered when every phone holds a stream, no move is held up, and a find made since the fault has
 * reached all of its team's phones. Gives the seconds from the fault until then.
 */
export async function secondsToRecover(teams: TeamPlay[], outbox: Outbox, struckMs: number): Promise<number> {
  const sinceMs = performance.now();
  await waitUntil(
    'play has recovered',
    () =>
      teams.every(({ phones }) => phones.every(({ upstream }) => upstream)) &&
      [...outbox.unanswered].every(({ sentMs }) => performance.now() - sentMs < PROMPT_MS) &&
      teams.some((team) => team.finds.some((find) => find.sentMs > sinceMs && allHaveSeen(team, find))),
    180,
  );
  return (performance.now() - struckMs) / 1000;
}
