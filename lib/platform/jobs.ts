import { setTimeout as sleep } from 'node:timers/promises';
import type { Agenda } from 'agenda';
import { SECOND_MS } from '@/lib/rules/time';
import { causedBy } from './cause';
import { currentTime } from './clock';
import { database, outsideTransaction } from './database';
import { isDuplicateKey } from './database-errors';
import { inBackground, log } from './log';
import { processWide } from './process-wide';

const COLLECTION = 'jobs';
/** Each look asks the database about every job, so it is rare. What cannot wait for one is woken, or is `isBusy`. */
export const LOOK_SECONDS = 10;
const LOOK_MS = LOOK_SECONDS * SECOND_MS;
const BUSY_AGAIN_MS = 2 * SECOND_MS;

/** Work that agenda hands to one process or another, again and again. Two may run it at the same moment. */
export interface Job {
  name: string;
  /** At least `LOOK_SECONDS`. */
  everySeconds: number;
  run(now: Date): Promise<unknown>;
  /** Asked after a run: whether work is left that should not wait for the next turn. */
  isBusy?(now: Date): Promise<unknown>;
}

export function defineJob(job: Job): Job {
  return job;
}

interface Runner {
  job: Job;
  /** The last run that was asked for, and whether it has yet to begin. */
  latest: Promise<unknown>;
  isWaiting: boolean;
  again?: NodeJS.Timeout;
}

function state(): { agenda?: Agenda; runners: Map<string, Runner> } {
  return processWide('jobs', () => ({ runners: new Map<string, Runner>() }));
}

/** Runs the job once its current run ends. All who ask meanwhile share that one further run. */
function runSoon(runner: Runner): Promise<unknown> {
  const { job, latest, isWaiting } = runner;
  if (isWaiting) return latest;
  runner.isWaiting = true;
  runner.latest = latest
    .then(async () => {
      runner.isWaiting = false;
      clearTimeout(runner.again);
      if (!state().runners.has(job.name)) return;
      await job.run(currentTime());
      if (await job.isBusy?.(currentTime()))
        runner.again = setTimeout(() => wakeJob(job.name), BUSY_AGAIN_MS).unref();
    })
    .catch((error: unknown) => log().error({ err: error, job: job.name }, 'a job failed'));
  return runner.latest;
}

/** Runs a job here and now, ahead of its turn. A process that runs no jobs leaves it to one that does. */
export function wakeJob(name: string): void {
  const runner = state().runners.get(name);
  if (runner) void outsideTransaction(() => causedBy(undefined, () => runSoon(runner)));
}

export async function startJobs(jobs: Job[]): Promise<void> {
  // Routes import this module only to wake a job, and need not load agenda for that.
  const [{ Agenda }, { MongoBackend }] = await Promise.all([
    import('agenda'),
    import('@agendajs/mongo-backend'),
  ]);
  // agenda only looks before it inserts, so two processes starting together would each schedule a job.
  await database()
    .collection(COLLECTION)
    .createIndex({ name: 1 }, { unique: true, partialFilterExpression: { type: 'single' } });
  const agenda = new Agenda({
    backend: new MongoBackend({ mongo: database(), collection: COLLECTION }),
    processEvery: LOOK_MS,
    // A dead process would otherwise keep its locks for ten minutes.
    defaultLockLifetime: 2 * LOOK_MS,
  }).on('error', (error) => log().warn({ err: error }, 'the job queue failed'));
  state().agenda = agenda;
  for (const job of jobs) {
    const runner = { job, latest: Promise.resolve(), isWaiting: false };
    state().runners.set(job.name, runner);
    agenda.define(job.name, async () => void (await runSoon(runner)));
    await agenda.every(`${job.everySeconds} seconds`, job.name).catch((error: unknown) => {
      if (!isDuplicateKey(error)) throw error;
    });
  }
  await agenda.start();
}

/** Lets the runs under way finish, so that a mail that was sent is also marked as sent. A slow mail server is not waited out. */
export async function stopJobs(): Promise<void> {
  const { agenda, runners } = state();
  const runs = [...runners.values()].map(({ latest }) => latest);
  runners.clear();
  // Stopping gives up agenda's locks, which fails while the database is down. They lapse by themselves.
  if (agenda) inBackground('releasing the jobs', agenda.stop());
  await Promise.race([Promise.all(runs), sleep(10 * SECOND_MS, undefined, { ref: false })]);
}
