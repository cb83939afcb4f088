import { AsyncLocalStorage } from 'node:async_hooks';
import { randomUUID } from 'node:crypto';
import mongoose from 'mongoose';
import document from '@/docs/openapi.json';
import { database } from '@/lib/platform/database';
import { finishBackgroundWork } from '@/lib/platform/log';
import { request } from '../support/api';
import { withDatabase } from '../support/database';
import { requestOf, ROLES, rows, setUp, statusOf, VOLUNTEERS } from './all-rows';
import { makeWorld } from './world';

const BOOKKEEPING = ['keptAnswers', 'liveEvents'];

const writes = Object.entries(document.paths).flatMap(([path, operations]) =>
  Object.entries(operations)
    .filter(([method]) => method !== 'get')
    .map(([method, operation]) => [`${method.toUpperCase()} ${path}`, operation]),
);

const writesOfRequest = new AsyncLocalStorage();

withDatabase();
let world;
beforeAll(async () => {
  world = await makeWorld();
  mongoose.set('debug', (collection, command, _filter, update) => {
    const isWrite = /^(insert|update|delete|replace|bulk|findOneAnd)/.test(command);
    if (isWrite && !BOOKKEEPING.includes(collection) && !update?.$set?.lastSeenAt)
      writesOfRequest.getStore()?.push(`${collection}.${command}`);
  });
});
afterAll(() => {
  mongoose.set('debug', false);
  writesOfRequest.disable();
});

async function storedData() {
  await finishBackgroundWork();
  const { collections } = await database().command({ dbHash: 1 });
  return Object.entries(collections).filter(([name]) => !BOOKKEEPING.includes(name));
}

/** Gives the way to send a row's request any number of times, under one key. */
async function senderOf(route, role, key = randomUUID()) {
  const made = await setUp(rows[route], world, role);
  const { method, path, body, headers } = await requestOf(route, world, role, made);
  return async () => {
    const wrote = [];
    const response = await writesOfRequest.run(wrote, () =>
      request(method, path, { as: world[role], body, headers: { ...headers, 'idempotency-key': key } }),
    );
    const isReplay = response.headers.has('idempotent-replayed');
    return { status: response.status, text: await response.text(), wrote, isReplay };
  };
}

test.each(writes)('%s has one effect', async (route, { parameters }) => {
  expect(parameters).toContainEqual(expect.objectContaining({ name: 'Idempotency-Key', in: 'header' }));
  const { statuses } = rows[route];
  const allowed = [...ROLES, ...VOLUNTEERS].find((role) => statusOf(rows[route], role) < 300);
  if (!allowed) {
    // Nobody in the world may do it, but it is still the wrapper that answers.
    const refused = await (await senderOf(route, 'admin', ''))();
    expect(refused.text).toMatch(statuses[5] === 404 ? /Idempotency-Key|not_found/ : /Idempotency-Key/);
    return;
  }

  const send = await senderOf(route, allowed);
  const atOnce = await Promise.all([send(), send(), send()]);
  const [first, ...alsoRan] = atOnce.filter(
    ({ text, isReplay }) => !isReplay && !text.includes('still_running'),
  );
  expect([first.status, alsoRan]).toEqual([statusOf(rows[route], allowed), []]);
  expect(atOnce.filter((answer) => answer !== first).flatMap(({ wrote }) => wrote)).toEqual([]);

  const afterFirst = await storedData();
  expect(await send()).toEqual({ ...first, wrote: [], isReplay: true });
  expect(await storedData()).toEqual(afterFirst);
});
