import { randomUUID } from 'node:crypto';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { hasCode } from '@/cli/terminal';
import { listenOnLoopback, LOOPBACK } from './loopback';

const PATIENCE_MS = 5000;

/** A holder too busy to answer is alive all the same. */
async function isHeld(file: string): Promise<boolean> {
  const claim = await readFile(file, 'utf8').catch(() => '');
  const port = Number.parseInt(claim, 10);
  if (!(port > 0 && port < 65536)) return false;
  return new Promise((resolve) => {
    const socket = connect({ host: LOOPBACK, port, timeout: PATIENCE_MS });
    const settle = (held: boolean): void => {
      socket.destroy();
      resolve(held);
    };
    socket.on('data', (answer) => settle(answer.toString() === claim + file));
    socket.on('timeout', () => settle(true));
    socket.on('error', () => settle(false));
    socket.on('end', () => settle(false));
  });
}

/**
 * Takes a data folder for this process and returns the way to give it up, or nothing if another process has it.
 * The lock file names a port on which its holder answers. The system closes that port however the holder ends,
 * so a lock left by a crash is known to be stale, which a process id cannot prove.
 */
export async function lockFolder(realFolder: string): Promise<(() => Promise<void>) | undefined> {
  const file = join(realFolder, 'lock');
  if (await isHeld(file)) return undefined;
  await rm(file, { force: true });

  const server = createServer().unref();
  const claim = `${await listenOnLoopback(server)} ${randomUUID()}`;
  // The path is part of the answer so that a copy of the folder is not locked too.
  server.on('connection', (socket) => socket.on('error', () => socket.destroy()).end(claim + file));
  try {
    await writeFile(file, claim, { flag: 'wx' });
  } catch (error) {
    server.close();
    if (hasCode(error, 'EEXIST')) return undefined;
    throw error;
  }
  return async () => {
    await rm(file, { force: true });
    server.close();
  };
}
