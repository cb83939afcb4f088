import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import mongoose from 'mongoose';
import { listenOnLoopback } from '@/cli/database/loopback';
import { problemResponse } from '@/lib/http/responses';
import { route } from '@/lib/http/route';
import { stopWatching } from '@/lib/platform/changes';
import { connectDatabase, database, disconnectDatabase } from '@/lib/platform/database';
import { openEventStream } from '@/lib/platform/event-stream';
import { inBackground } from '@/lib/platform/log';
import { cachedUser } from '@/lib/server/school/actors/cached-user';
import { identify } from '@/lib/server/school/actors/identify';
import { User } from '@/models/user';
import { cookieFor, makeUser } from '../support/api';
import { withDatabase } from '../support/database';

withDatabase();

test('a stream ends when its client has left before the answer was ready', async () => {
  const client = new AbortController();
  const unsubscribe = jest.fn();
  const events = route({ summary: 'Events', access: 'public' }, () =>
    openEventStream(undefined, () => {
      client.abort();
      return unsubscribe;
    }),
  );
  await events(new Request('http://localhost/', { signal: client.signal }), { params: Promise.resolve({}) });
  expect(unsubscribe).toHaveBeenCalledTimes(1);
});

test('a sign-in that another process has just renewed works before its change comes round', async () => {
  const user = await makeUser({ lastSeenAt: new Date() });
  await identify(await cookieFor(user), new Date());
  const cached = await cachedUser(user.id);
  await User.updateOne({ _id: user.id }, { $inc: { sessionVersion: 1 } });
  // As if the change stream were behind.
  Object.assign(await cachedUser(user.id), cached);
  const renewed = await cookieFor({ ...user, sessionVersion: 1 });
  expect(await identify(renewed, new Date())).toMatchObject({ id: user.id });
});

/** What `work` throws, with a client whose connection passes a relay. The relay drops what says "never arrives". */
async function errorBehindRelay(work) {
  const { host, port } = mongoose.connection;
  const sockets = [];
  const relay = createServer((near) => {
    sockets.push(near);
    const far = connect(port, host);
    near.on('data', (bytes) => (bytes.includes('never arrives') ? near.destroy() : far.write(bytes)));
    near.on('close', () => far.destroy()).on('error', () => undefined);
    far.pipe(near);
  });
  const client = new mongoose.mongo.MongoClient(`mongodb://127.0.0.1:${await listenOnLoopback(relay)}`, {
    directConnection: true,
    retryWrites: false,
  });
  const notices = client.db(database().databaseName).collection('notices');
  await notices.findOne({});
  const resetAll = () => sockets.forEach((socket) => socket.resetAndDestroy());
  const error = await work(notices, resetAll).catch((thrown) => thrown);
  await client.close();
  await once(relay.close(), 'close');
  return error;
}

const statusOf = (error) => problemResponse(error, new Request('http://localhost/')).status;

test('a connection that is lost during an insert of many is answered 503', async () => {
  const error = await errorBehindRelay((notices) => notices.insertMany([{ title: 'never arrives' }]));
  expect(error.name).toBe('MongoBulkWriteError');
  expect(statusOf(error)).toBe(503);
});

test.each([
  ['a read', (notices) => notices.findOne({})],
  ['a write', (notices) => notices.insertOne({})],
  ['an insert of many', (notices) => notices.insertMany([{}])],
])('%s sent to a server that was killed a moment ago, unnoticed, is answered 503', async (_, send) => {
  const error = await errorBehindRelay((notices, resetAll) => {
    resetAll();
    return send(notices);
  });
  expect(error.syscall).toBe('write');
  expect(statusOf(error)).toBe(503);
});

test('the database closes only after the work that nobody waits for', async () => {
  await stopWatching();
  let count;
  inBackground(
    'counting',
    sleep(50).then(async () => (count = await User.countDocuments({ nickname: 'Nobody' }))),
  );
  await disconnectDatabase();
  expect(count).toBe(0);
  await connectDatabase();
});
