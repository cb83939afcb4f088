import { claimDatabase, installations } from '@/cli/format/installation';
import { migrate } from '@/cli/format/migrate';
import { scratchDatabase } from './scratch';

jest.mock('@/cli/terminal', () => ({ ...jest.requireActual('@/cli/terminal'), say: jest.fn() }));

const noting = (name) => ({ name, up: (db) => db.collection('ran').insertOne({ name }) });
const ran = async (db) => (await db.collection('ran').find().toArray()).map(({ name }) => name);

async function databaseOfFormat(formatVersion) {
  const db = scratchDatabase();
  await claimDatabase(db, 'campus', formatVersion);
  return db;
}

test('processes that start together run each missing step once, in order', async () => {
  const db = await databaseOfFormat(2);
  const steps = [noting('to 2'), noting('to 3'), noting('to 4')];
  await Promise.all([migrate(db, steps), migrate(db, steps), migrate(db, steps)]);
  expect(await ran(db)).toEqual(['to 3', 'to 4']);
  expect(await installations(db).findOne()).toEqual({
    _id: 'installation',
    edition: 'campus',
    formatVersion: 4,
  });
});

test('a step that fails is where the next start goes on', async () => {
  const db = await databaseOfFormat(1);
  const failing = { name: 'to 3', up: () => Promise.reject(new Error('the disk is full')) };
  await expect(migrate(db, [noting('to 2'), failing])).rejects.toThrow('the disk is full');
  await migrate(db, [noting('to 2'), noting('to 3')]);
  expect(await ran(db)).toEqual(['to 2', 'to 3']);
});

test('a lock left by a dead process is waited out, not broken', async () => {
  const db = await databaseOfFormat(1);
  const until = new Date(Date.now() + 500);
  await installations(db).updateOne({}, { $set: { lock: { holder: 'dead', until } } });
  let ranAt;
  await migrate(db, [{ name: 'to 2', up: async () => (ranAt = Date.now()) }]);
  expect(ranAt).toBeGreaterThanOrEqual(until.getTime());
});

test('a database from a newer release is refused, and left as it is', async () => {
  const db = await databaseOfFormat(3);
  await claimDatabase(db, 'campus', 2);
  await expect(migrate(db, [noting('to 2')])).rejects.toThrow(/newer release.*format is 3.*up to 2/);
  expect((await installations(db).findOne()).formatVersion).toBe(3);
});

test.each([
  ['demo', 'campus', /demo's data/],
  ['campus', 'demo', /real campus's data/],
])('%s data is refused to the %s', async (first, second, why) => {
  const db = scratchDatabase();
  await claimDatabase(db, first, 1);
  await expect(claimDatabase(db, second, 1)).rejects.toThrow(why);
});
