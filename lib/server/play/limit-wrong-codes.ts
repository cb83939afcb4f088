import { refundAttempts, spendAttempts, wrongGuessLimit } from '@/lib/platform/attempts';
import { processWide } from '@/lib/platform/process-wide';

const WRONG_CODES = wrongGuessLimit('stop-code', 'codes');

/**
 * Pays for a try first, so that parallel guesses cannot beat the limit, and refunds it unless it was wrong.
 * One player's tries take turns, so that a burst of right ones cannot run into the limit either.
 */
export function limitWrongCodes<Result>(
  key: string,
  attempt: () => Promise<Result>,
  wasWrong: (result: Result) => boolean,
): Promise<Result> {
  return inTurn(key, async () => {
    await spendAttempts(WRONG_CODES, key);
    let wrong = false;
    try {
      const result = await attempt();
      wrong = wasWrong(result);
      return result;
    } finally {
      if (!wrong) await refundAttempts(WRONG_CODES, key);
    }
  });
}

async function inTurn<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
  const turns = processWide('code-turns', () => new Map<string, Promise<unknown>>());
  const turn = (turns.get(key) ?? Promise.resolve()).then(work, work);
  turns.set(key, turn);
  try {
    return await turn;
  } finally {
    if (turns.get(key) === turn) turns.delete(key);
  }
}
