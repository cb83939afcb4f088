import { setTimeout as sleep } from 'node:timers/promises';
import { startJobs, stopJobs } from '@/lib/platform/jobs';
import { withDatabase } from '../support/database';

withDatabase();

test('a job with work left runs again ahead of its turn, until none is left', async () => {
  let left = 2;
  await new Promise((done) => {
    const isBusy = async () => left > 0 || done(undefined);
    void startJobs([{ name: 'backlog', everySeconds: 3600, run: async () => left--, isBusy }]);
  });
  await sleep(2500);
  await stopJobs();
  expect(left).toBe(0);
});
