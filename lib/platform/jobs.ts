import { MongoBackend } from '@agendajs/mongo-backend';
import { Agenda } from 'agenda';
import { MINUTE_MS } from '@/lib/rules/time';
import { currentTime } from './clock';
import { database } from './database';
import { isDuplicateKey } from './database-errors';
import { log } from './log';
import { processWide } from './process-wide';

const COLLECTION = 'jobs';

/** Work that one process at a time does again and again. It must be safe to run twice. */
export interface Job {
  name: string;
  everySeconds: number;
  run(now: Date): Promise<unknown>;
}

export function defineJob(job: Job): Job {
  return job;
}

export function jobQueue(): Agenda {
  return processWide('jobs', () =>
    new Agenda({
      backend: new MongoBackend({ mongo: database(), collection: COLLECTION }),
      processEvery: 2000,
      // A dead process would otherwise keep its locks for ten minutes.
      defaultLockLifetime: MINUTE_MS,
    })
      .on('error', (error) => log().warn({ err: error }, 'the job queue failed'))
      .on('fail', (error, job) => log().error({ err: error, job: job.attrs.name }, 'a job failed')),
  );
}

export async function startJobs(jobs: Job[]): Promise<void> {
  const queue = jobQueue();
  // agenda only looks before it inserts, so two processes starting together would each schedule a job.
  await database()
    .collection(COLLECTION)
    .createIndex({ name: 1 }, { unique: true, partialFilterExpression: { type: 'single' } });
  jobs.forEach((job) => queue.define(job.name, async () => void (await job.run(currentTime()))));
  await queue.start();
  for (const job of jobs) {
    await queue.every(`${job.everySeconds} seconds`, job.name).catch((error: unknown) => {
      if (!isDuplicateKey(error)) throw error;
    });
  }
}

export async function stopJobs(): Promise<void> {
  await jobQueue().stop();
}
