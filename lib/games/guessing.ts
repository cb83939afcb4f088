export type Verdict = 'low' | 'high' | 'right';

export interface Range {
  min: number;
  max: number;
}

export interface Guess {
  value: number;
  verdict: Verdict;
}

export function judgeGuess(value: number, secret: number): Verdict {
  if (value === secret) return 'right';
  return value < secret ? 'low' : 'high';
}

/** What is left of a range once these guesses are known. */
export function narrowed(range: Range, guesses: readonly Guess[]): Range {
  return guesses.reduce(
    ({ min, max }, { value, verdict }) => ({
      min: verdict === 'high' ? min : Math.max(min, verdict === 'low' ? value + 1 : value),
      max: verdict === 'low' ? max : Math.min(max, verdict === 'high' ? value - 1 : value),
    }),
    range,
  );
}

/** Why a guess cannot be counted, if it cannot. */
export function guessProblem(value: number, { min, max }: Range): string | undefined {
  if (Number.isInteger(value) && value >= min && value <= max) return undefined;
  return `Guess a whole number from ${min} to ${max}. That one was not counted.`;
}
