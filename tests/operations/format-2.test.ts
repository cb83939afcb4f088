// The fixture is a frozen competition under way, as the release of format 1 stored it and answered about it. Between
// them, its four teams have each kind of challenge won, lost, given up, half played and waiting for a host.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkBackup } from '@/cli/backup/check-backup';
import { restoreBackup } from '@/cli/backup/restore-backup';
import { challengesToMissions } from '@/cli/format/challenges-to-missions';
import { installations } from '@/cli/format/installation';
import { keepBackup } from '@/cli/format/keep-backup';
import { migrate } from '@/cli/format/migrate';
import { MIGRATIONS } from '@/cli/format/migrations';
import { stopWatching } from '@/lib/platform/changes';
import { database, ensureIndexes } from '@/lib/platform/database';
import { call, ok } from '../support/api';
import { setClock } from '../support/clock';
import { withDatabase } from '../support/database';

jest.mock('@/cli/terminal', () => ({ ...jest.requireActual('@/cli/terminal'), say: jest.fn() }));
withDatabase();

const STEM = 'tests/fixtures/challenges-of-format-1';
const fixture = JSON.parse(readFileSync(`${STEM}.json`, 'utf8'));
const everything = (name) => database().collection(name).find().toArray();

async function restore(file = `${STEM}.backup`) {
  await stopWatching();
  await restoreBackup(database(), file, { replace: true });
}

test('a competition under way keeps its scores, also the frozen ones, and goes on', async () => {
  await restore();
  // As if a first try had stopped just before it could say that it was done.
  await challengesToMissions(database());
  await migrate(database());
  await ensureIndexes();
  setClock(fixture.at);

  for (const { id, path, answer } of fixture.answers) {
    // A question was a saved game, with an id of its own. Beside a game, it counted whoever began as its player.
    const question = answer.question && {
      board: answer.question.board,
      ...(answer.question.outcome && { outcome: answer.question.outcome }),
    };
    expect({ path, answer: await ok({ id }, 'GET', path) }).toMatchObject({
      path,
      answer: { ...answer, ...(question && { question }) },
    });
  }

  const { path, hostId, stopIds, underWay } = fixture;
  const as = { id: underWay.playerId };
  const move = (stop, part, made) =>
    call('POST', `${path}/challenges/${stopIds[stop]}/moves`, { as, body: { part, move: made } });
  const before = await ok(as, 'GET', `${path}/play`);
  expect((await move(0, 'question', { type: 'answer', answer: 'oak' })).body.code).toBe('illegal_move');
  await move(0, 'question', { type: 'answer', answer: 'sycamore' });
  await move(2, 'game', { type: 'guess', value: underWay.secret });
  await ok({ id: hostId }, 'POST', `${path}/photos/${underWay.photoId}/review`, { approve: true });
  expect((await ok(as, 'GET', `${path}/play`)).score).toBe(before.score + 75 + 200 + 45);
});

test.each([true, false])('a competition is official if an admin runs it: %s', async (isAdmin) => {
  await restore();
  await database().collection('users').updateOne({ _id: fixture.hostId }, { $set: { isAdmin } });
  await migrate(database());
  await ensureIndexes();
  expect((await ok({ id: fixture.hostId }, 'GET', fixture.path)).official).toBe(isAdmin);
});

test('the backup that it keeps is the database as it was, even if a first try failed half-way', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'campus-hunt-test-'));
  try {
    await restore();
    const before = [
      await everything('competitionTeams'),
      await everything('teamPhotos'),
      await installations(database()).findOne(),
    ];
    const keep = (format) => keepBackup(database(), folder, format);
    const failing = {
      name: 'half',
      up: (db) => challengesToMissions(db).then(() => Promise.reject(new Error('power cut'))),
    };
    await expect(migrate(database(), [failing], keep)).rejects.toThrow('power cut');
    await migrate(database(), MIGRATIONS, keep);

    const files = readdirSync(folder).map((name) => join(folder, name));
    expect(await Promise.all(files.map(checkBackup))).toMatchObject([{ formatVersion: 1 }]);
    await restore(files[0]);
    expect([
      await everything('competitionTeams'),
      await everything('teamPhotos'),
      await installations(database()).findOne(),
    ]).toEqual(before);
  } finally {
    rmSync(folder, { recursive: true });
    // The next test file gets this database, and cannot work with the old indexes.
    await migrate(database());
    await ensureIndexes();
  }
});
