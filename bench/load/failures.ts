import { messageOf, say } from '@/cli/terminal';

const MOST_SHOWN = 10;
let count = 0;

/** Counts a failed request, a wrong verdict, a dropped stream or news that never came. The run goes on. */
export function noteFailure(error: unknown): undefined {
  if (++count <= MOST_SHOWN) say(`  Failed: ${messageOf(error)}`);
  return undefined;
}

export function failureCount(): number {
  return count;
}
