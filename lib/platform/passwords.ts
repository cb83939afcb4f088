import { hash, verify } from '@node-rs/argon2';
import { inTurn } from './in-turn';

/**
 * A hash takes a whole core, so they run one at a time: a rush of sign-ins then waits in line,
 * and leaves the other cores, and Node's few worker threads, to play.
 */
const LINE = 'password-hashing';

/** Keyboards differ in how they compose an accented letter. */
const composed = (password: string): string => password.normalize('NFKC');

/** Argon2id, with the library's defaults: 19 MiB and two passes. */
export function hashPassword(password: string): Promise<string> {
  return inTurn(LINE, () => hash(composed(password)));
}

/** With no hash it does the same work, so that its time does not tell whether an account exists. */
export async function matchesPassword(passwordHash: string | undefined, password: string): Promise<boolean> {
  if (passwordHash) return inTurn(LINE, () => verify(passwordHash, composed(password)));
  await hashPassword(password);
  return false;
}
