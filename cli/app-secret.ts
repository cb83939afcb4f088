import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CommandError } from './terminal';

const fileIn = (dataDir: string): string => join(dataDir, 'app-secret');

export function newSecret(): string {
  return randomBytes(32).toString('base64url');
}

export function keptSecret(dataDir: string): string | undefined {
  return (existsSync(fileIn(dataDir)) && readFileSync(fileIn(dataDir), 'utf8').trim()) || undefined;
}

export function keepSecret(dataDir: string, secret: string): string {
  writeFileSync(fileIn(dataDir), secret, { mode: 0o600, flush: true });
  return secret;
}

/** Several servers can share an outside database, so their secret cannot be left to each one's data folder. */
export function settleSecret(dataDir: string): void {
  if (process.env.MONGODB_URI && !process.env.APP_SECRET) {
    throw new CommandError(
      'APP_SECRET is required with MONGODB_URI. Set it to a long random text, such as the output of: openssl rand -base64 32',
    );
  }
  process.env.APP_SECRET ||= keptSecret(dataDir) ?? keepSecret(dataDir, newSecret());
  process.env.NEXTAUTH_SECRET = process.env.APP_SECRET;
}
