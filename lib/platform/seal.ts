import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import { config } from './config';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** A key for one purpose, drawn from the app's secret, so that operators have one secret to keep. */
export function keyFor(purpose: string): Buffer {
  return Buffer.from(hkdfSync('sha256', config().appSecret, '', purpose, 32));
}

/** Encrypts a value into text that fits in a link, and that only this app can read or make. */
export function seal(purpose: string, value: object): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, keyFor(purpose), nonce);
  const secret = Buffer.concat([cipher.update(JSON.stringify(value)), cipher.final()]);
  return Buffer.concat([nonce, secret, cipher.getAuthTag()]).toString('base64url');
}

/** Gives nothing for text that was changed, or sealed for another purpose or under another secret. */
export function unseal<Value>(purpose: string, sealed: string): Value | undefined {
  const bytes = Buffer.from(sealed, 'base64url');
  try {
    const decipher = createDecipheriv(CIPHER, keyFor(purpose), bytes.subarray(0, NONCE_BYTES), {
      authTagLength: TAG_BYTES,
    }).setAuthTag(bytes.subarray(-TAG_BYTES));
    const secret = bytes.subarray(NONCE_BYTES, -TAG_BYTES);
    return JSON.parse(Buffer.concat([decipher.update(secret), decipher.final()]).toString());
  } catch {
    return undefined;
  }
}
