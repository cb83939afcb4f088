import { problemAnswer } from '@/lib/http/responses';
import { config } from '@/lib/platform/config';
import { database } from '@/lib/platform/database';
import { processWide } from '@/lib/platform/process-wide';
import { updateIfMatching } from '@/lib/platform/shared-updates';
import { configure, withDatabase } from '../support/database';

// Other files share the server, and its faults must strike only this one.
const appName = 'shared-updates';
configure({ mongodbUri: `${config().mongodbUri}&appName=${appName}` });
withDatabase();

const counters = () => database().collection('counters');
const stored = () => counters().find().sort({ _id: 1 }).toArray();
const count = (_id, version, note) =>
  updateIfMatching({
    collection: 'counters',
    filter: { _id, version },
    update: { $inc: { version: 1 }, $set: { last: { note } } },
  });
const failBatches = (mode, fault) =>
  database()
    .admin()
    .command({
      configureFailPoint: 'failCommand',
      mode,
      data: { failCommands: ['bulkWrite'], appName, ...fault },
    });

beforeEach(async () => {
  await counters().deleteMany({});
  await counters().insertMany(['a', 'b', 'c'].map((_id) => ({ _id, version: 0 })));
});
afterEach(async () => {
  await failBatches('off');
  jest.restoreAllMocks();
  delete processWide('shared-updates', () => ({})).serverBatches;
});

test.each([
  ['share one trip', undefined, 1],
  ['go one by one to a server before 8.0', false, 0],
])('updates of one turn %s, and each hears its own result', async (_name, serverBatches, batches) => {
  Object.assign(
    processWide('shared-updates', () => ({})),
    { serverBatches },
  );
  const bulkWrite = jest.spyOn(database().client, 'bulkWrite');

  const [first, stale, second, gone, other] = await Promise.all([
    count('a', 0, 'first'),
    count('b', 7),
    count('a', 0, 'second'),
    count('z', 0),
    count('c', 0),
  ]);

  expect({ stale, gone, other }).toEqual({ stale: false, gone: false, other: true });
  expect([first, second].toSorted()).toEqual([false, true]);
  expect(await stored()).toEqual([
    { _id: 'a', version: 1, last: { note: first ? 'first' : 'second' } },
    { _id: 'b', version: 0 },
    { _id: 'c', version: 1, last: {} },
  ]);
  expect(bulkWrite).toHaveBeenCalledTimes(batches);
});

const SHUTTING_DOWN = { code: 91, errmsg: 'Shutting down' };
const RETRYABLE = { errorLabels: ['RetryableWriteError'] };

test.each([
  ['before it was written', { closeConnection: true }],
  ['after it was written', { writeConcernError: SHUTTING_DOWN, ...RETRYABLE }],
])('a batch that is interrupted %s counts once', async (_name, fault) => {
  await failBatches({ times: 1 }, fault);
  expect(await Promise.all([count('a', 0), count('b', 7), count('c', 0)])).toEqual([true, false, true]);
  expect((await stored()).map(({ version }) => version)).toEqual([1, 0, 1]);
});

test.each([
  ['cannot be reached', { closeConnection: true }],
  ['is no longer the primary', { errorCode: 10107 }],
  ['cannot make it safe', { writeConcernError: SHUTTING_DOWN }],
])('when the server %s, everyone in the batch is answered 503', async (_name, fault) => {
  await failBatches('alwaysOn', fault);
  const outcomes = await Promise.allSettled([count('a', 0), count('b', 0)]);
  expect(outcomes.map(({ reason }) => reason && problemAnswer(reason).status)).toEqual([503, 503]);
});
