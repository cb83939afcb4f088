import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { checkBackup } from '@/cli/backup/check-backup';
import { restoreBackup } from '@/cli/backup/restore-backup';
import { migrate } from '@/cli/format/migrate';
import { latestFormat } from '@/cli/format/migrations';
import { stopWatching } from '@/lib/platform/changes';
import { database, ensureIndexes } from '@/lib/platform/database';
import { ALL_MODELS } from '@/models/all';
import { call, ok } from '../support/api';
import { setClock } from '../support/clock';
import { withDatabase } from '../support/database';

withDatabase();

const formats = Array.from({ length: latestFormat() }, (_, index) => index + 1);

test.each(formats)('a database of format %i opens, and answers as its own release did', async (format) => {
  const stem = `tests/fixtures/formats/${format}`;
  expect(await checkBackup(`${stem}.backup`)).toMatchObject({ formatVersion: format });
  // As when the app is stopped for an upgrade: nothing cached is carried over.
  await stopWatching();
  await restoreBackup(database(), `${stem}.backup`, { replace: true });
  await migrate(database());
  await ensureIndexes();

  for (const Model of ALL_MODELS) {
    // A stored field that no model knows any more is data that a migration forgot.
    for (const stored of await Model.find().lean())
      await new Model(stored, null, { strict: 'throw' }).validate();
  }

  const { at, userId, pictureId, answers } = JSON.parse(readFileSync(`${stem}.json`, 'utf8'));
  const as = { id: userId };
  setClock(at);
  for (const [path, answer] of Object.entries(answers)) {
    expect({ path, answer: await ok(as, 'GET', path) }).toMatchObject({ path, answer });
  }
  const { bytes } = await call('GET', `/pictures/${pictureId}`, { as });
  expect((await sharp(bytes).metadata()).width).toBeGreaterThan(0);
});
