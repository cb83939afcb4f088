import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Db, MongoClient } from 'mongodb';
import { keptSecret } from '@/cli/app-secret';
import { embeddedUri } from '@/cli/database/replica-set';
import { addressOf, spawnCommand } from './command';
import { openMailbox } from './mailbox';

export interface AppOptions {
  command?: 'start' | 'demo';
  args?: string[];
  env?: Record<string, string>;
  /** With `false` the app has no SMTP_URL. */
  smtp?: boolean;
  /** A folder that the caller made and will remove. By default a new one. */
  dataDir?: string;
  /** By default a free one. */
  port?: number;
}

export type App = Awaited<ReturnType<typeof startApp>>;

export const scratchFolder = (): Promise<string> => mkdtemp(join(tmpdir(), 'campus-hunt-e2e-'));
export const removeFolder = (folder: string): Promise<void> =>
  rm(folder, { recursive: true, force: true, maxRetries: 20 });

/** Runs the built command as a user would, on loopback, with its own database and mail server. */
export async function startApp({
  command = 'start',
  args = [],
  env = {},
  smtp = true,
  ...options
}: AppOptions = {}) {
  const dataDir = options.dataDir ?? (await scratchFolder());
  const mailbox = await openMailbox();
  const settings = {
    ...(smtp && { SMTP_URL: mailbox.smtpUrl, MAIL_PER_MINUTE: '60000' }),
    LOG_LEVEL: 'warn',
    ...env,
  };
  let offsetMs = 0;
  let client: MongoClient | undefined;

  const spawnOn = (port: number | string) =>
    spawnCommand([command, '--port', String(port), '--data', dataDir, ...args], {
      cwd: dataDir,
      env: { ...settings, TEST_CLOCK_OFFSET_MS: String(offsetMs) },
    });
  let running = spawnOn(options.port ?? 0);

  async function stop(signal: NodeJS.Signals = 'SIGTERM') {
    await client?.close();
    client = undefined;
    running.child.kill(signal);
    return running.ended;
  }
  async function dispose() {
    await stop();
    await mailbox.close();
    if (!options.dataDir) await removeFolder(dataDir);
  }
  const url = await addressOf(running).catch(async (error) => {
    await dispose();
    throw error;
  });
  const portFile = join(dataDir, 'mongod.port');
  const mongodbUri = () =>
    existsSync(portFile) ? embeddedUri(Number(readFileSync(portFile, 'utf8'))) : (env.MONGODB_URI ?? '');

  return {
    url,
    dataDir,
    mailbox,
    mongodbUri,
    secret: env.APP_SECRET ?? keptSecret(dataDir),
    db: (): Db => (client ??= new MongoClient(mongodbUri(), { ignoreUndefined: true })).db(),
    /** All that the app has printed since it last started. */
    output: () => running.output.stdout + running.output.stderr,
    /** The app's clock, in ms. */
    now: () => Date.now() + offsetMs,
    /** Moves the app's clock forward to `time`, from where it runs on. Timers already set do not fire early. */
    async moveClockTo(time: Date | string | number) {
      offsetMs = Math.max(offsetMs, new Date(time).getTime() - Date.now());
      running.child.send({ offsetMs });
      await once(running.child, 'message');
    },
    /** Sends the signal and waits for the process to end. The data stays. */
    stop,
    /** After `stop`: the same data at the same address. */
    async startAgain() {
      running = spawnOn(options.port ?? new URL(url).port);
      await addressOf(running);
    },
    dispose,
  };
}
