import type { Visit } from '@/lib/rules/play/hunt';
import { withVisit } from '@/lib/rules/play/moves';
import type { ChallengeView } from '@/lib/schemas/challenges';
import { changeRun } from '@/lib/server/play/change-run';
import type { PlayingTeam } from '@/lib/server/play/playing-team';
import type { SavedGameDoc } from '@/models/saved-game';
import { announceChallenge } from './read-challenge';
import type { ChallengeKey, Unlocked } from './unlock-challenge';

type Result = Visit['challenge'];

/** Writes a challenge's result into a team's run, from which the score is derived. */
export function changeResult(
  { competitionId, teamId, stopId }: ChallengeKey,
  decide: (result: Result) => Result,
): Promise<PlayingTeam> {
  return changeRun(competitionId, { teamId }, ({ entry }) => {
    const before = entry.visits.find((visit) => visit.stopId === stopId)?.challenge;
    const challenge = decide(before);
    return challenge === before ? entry : withVisit(entry, stopId, { challenge });
  });
}

/**
 * The first of a game and its question to end gives the result. This is a second write, so every way into a
 * challenge comes through here, which makes good a process that stopped between the two.
 */
export async function settleChallenge(unlocked: Unlocked, games: SavedGameDoc[]): Promise<ChallengeView> {
  const [first] = games
    .flatMap(({ outcome }) => outcome ?? [])
    .sort((a, b) => a.at.getTime() - b.at.getTime());
  return announceChallenge(
    first ? await withResult(unlocked, { at: first.at, share: first.share }) : unlocked,
    games,
  );
}

/** The first result stands. */
export async function withResult(unlocked: Unlocked, result: Result): Promise<Unlocked> {
  const { key, visit } = unlocked;
  if (visit.challenge) return unlocked;
  const after = await changeResult(key, (earlier) => earlier ?? result);
  return { ...unlocked, visit: after.entry.visits.find(({ stopId }) => stopId === key.stopId) ?? visit };
}
