import { call, makeAdmin, makeLocation, makeQuest } from '../support/api';
import { withDatabase } from '../support/database';

withDatabase();

let admin, stop, questIds;
beforeAll(async () => {
  admin = await makeAdmin();
  stop = { locationId: (await makeLocation({ admin })).id };
  questIds = [];
  while (questIds.length < 11) questIds.push((await makeQuest({ admin, designer: admin, stops: 1 })).id);
});

const text = (length) => '🦆'.repeat(length);
const place = (fields) => [
  '/locations',
  { name: 'Pond', clue: 'Wet', coordinates: '40.35, -94.88', ...fields },
];
const quest = (stops) => ['/quests', { name: 'Ducks', difficulty: 'easy', stops }];
const hunt = (fields) => [
  '/competitions',
  { name: 'Hunt', startsAt: '2100-01-01T10:00:00Z', endsAt: '2100-01-01T12:00:00Z', ...fields },
];

test.each([
  ['name', 80, (size) => ['/teams', { name: text(size) }]],
  ['clue', 2000, (size) => place({ clue: text(size) })],
  ['story', 2000, (size) => place({ story: text(size) })],
  ['stops', 100, (size) => quest(Array(size).fill(stop))],
  ['stops.0.clue', 2000, (size) => quest([{ ...stop, clue: text(size) }])],
  ['stops.0.hints', 3, (size) => quest([{ ...stop, hints: Array(size).fill('Look up') }])],
  ['stops.0.hints.0', 2000, (size) => quest([{ ...stop, hints: [text(size)] }])],
  ['questIds', 10, (size) => hunt({ questIds: questIds.slice(0, size) })],
])('%s can have %d, and one more is refused with the limit named', async (field, limit, requestOf) => {
  const send = ([path, body]) => call('POST', path, { as: admin, body });
  expect((await send(requestOf(limit))).status).toBe(201);
  const { status, body } = await send(requestOf(limit + 1));
  expect([status, body.errors]).toEqual([
    400,
    { [field]: [expect.stringContaining(limit.toLocaleString('en'))] },
  ]);
});
