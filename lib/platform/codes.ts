import { createHmac, randomBytes, randomInt } from 'node:crypto';
import { CODE_ALPHABET, CODE_LENGTH } from '@/lib/rules/codes';
import type { Random } from '@/lib/rules/random';
import { config } from './config';

/** A code to print and type: 31^8, or nearly 10^12, of them. */
export function randomCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('');
}

/** A secret for a link. */
export function randomToken(): string {
  return randomBytes(24).toString('base64url');
}

/** An id that gives away neither when nor in what order it was made. */
export function randomId(): string {
  return randomBytes(12).toString('hex');
}

export const secureRandom: Random = () => randomInt(2 ** 47) / 2 ** 47;

/** Keyed, so that a copy of the database is not enough to try out all the six-digit codes. */
export function hashSecret(secret: string): string {
  return createHmac('sha256', config().appSecret).update(secret).digest('base64url');
}
