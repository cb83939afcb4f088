import { processWide } from './process-wide';

/** Runs `work` once all that this process was given earlier under the same key has settled. */
export function inTurn<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
  const lastTurns = processWide('turns', () => new Map<string, Promise<unknown>>());
  const turn = (lastTurns.get(key) ?? Promise.resolve()).then(work, work);
  lastTurns.set(key, turn);
  return turn.finally(() => lastTurns.get(key) === turn && lastTurns.delete(key));
}
