import { hash, verify } from '@node-rs/argon2';
import { processWide } from './process-wide';

/**
 * A hash takes a whole core, so they run one at a time: a rush of sign-ins then waits in line,
 * and leaves the other cores, and Node's few worker threads, to play.
 */
function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const line = processWide('password-line', () => ({ last: Promise.resolve<unknown>(undefined) }));
  const result = line.last.then(work);
  line.last = result.catch(() => undefined);
  return result;
}

/** Keyboards differ in how they compose an accented letter. */
const composed = (password: string): string => password.normalize('NFKC');

/** Argon2id, with the library's defaults: 19 MiB and two passes. */
export function hashPassword(password: string): Promise<string> {
  return inTurn(() => hash(composed(password)));
}

/** With no hash it does the same work, so that its time does not tell whether an account exists. */
export async function matchesPassword(passwordHash: string | undefined, password: string): Promise<boolean> {
  if (passwordHash) return inTurn(() => verify(passwordHash, composed(password)));
  await hashPassword(password);
  return false;
}
