import { randomBytes } from 'node:crypto';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { Double, Long } from 'mongodb';
import { checkBackup } from '@/cli/backup/check-backup';
import { collectionNames } from '@/cli/backup/collections';
import { restoreBackup } from '@/cli/backup/restore-backup';
import { writeBackup } from '@/cli/backup/write-backup';
import { claimDatabase } from '@/cli/format/installation';
import { latestFormat } from '@/cli/format/migrations';
import { scratchDatabase, scratchFolder } from './scratch';

async function campusWith(collections, formatVersion = latestFormat()) {
  const db = scratchDatabase();
  await claimDatabase(db, 'campus', formatVersion);
  for (const [name, docs] of Object.entries(collections)) await db.collection(name).insertMany(docs);
  return db;
}

async function backUp(db) {
  const file = join(await scratchFolder(), 'campus.backup');
  await writeBackup(db, file, { createdAt: new Date() });
  return file;
}

/** Every collection's indexes, and its documents byte for byte. */
async function contents(db) {
  const all = {};
  for (const name of await collectionNames(db)) {
    const docs = await db.collection(name).find({}, { raw: true }).toArray();
    const indexes = (await db.collection(name).indexes()).sort((a, b) => a.name.localeCompare(b.name));
    all[name] = { indexes, docs: docs.map((doc) => Buffer.from(doc).toString('base64')) };
  }
  return all;
}

test('a restore gives back every type and index, and large documents', async () => {
  const source = await campusWith({
    things: [{ _id: 'a', whole: new Double(2), big: Long.fromNumber(5), at: new Date(0), name: 'Zoë 🦆' }],
    'uploads.chunks': Array.from({ length: 3 }, () => ({ data: randomBytes(2_500_000) })),
  });
  const partialFilterExpression = { name: { $type: 'string' } };
  await source
    .collection('things')
    .createIndex({ name: 1, at: -1 }, { unique: true, partialFilterExpression });
  await source.collection('things').createIndex({ big: 1 }, { collation: { locale: 'en', strength: 2 } });
  await source.collection('empty').createIndex({ at: 1 }, { expireAfterSeconds: 60 });

  const target = scratchDatabase();
  await restoreBackup(target, await backUp(source), {});
  expect(await contents(target)).toEqual(await contents(source));
});

test('a backup shows one instant, while writes go on', async () => {
  const source = await campusWith({ first: [{ n: 0 }], last: [{ n: 0 }] });
  // The second write always follows the first, so at no instant is `last` ahead.
  const writeBoth = async () => {
    await source.collection('first').updateOne({}, { $inc: { n: 1 } });
    await source.collection('last').updateOne({}, { $inc: { n: 1 } });
  };
  const interrupted = Object.create(source, {
    collection: {
      value: (name) =>
        Object.assign(source.collection(name), {
          indexes: () => writeBoth().then(() => source.collection(name).indexes()),
        }),
    },
  });

  const target = scratchDatabase();
  await restoreBackup(target, await backUp(interrupted), {});
  expect((await source.collection('last').findOne()).n).toBe(3);
  expect((await target.collection('first').findOne()).n).toBe(0);
  expect((await target.collection('last').findOne()).n).toBe(0);
});

test('data is replaced only when asked, and then wholly', async () => {
  const source = await campusWith({ users: [{ _id: 'new' }] });
  const file = await backUp(source);
  const target = await campusWith({ users: [{ _id: 'old' }], extra: [{ _id: 'old' }] });
  const before = await contents(target);

  await expect(restoreBackup(target, file, {})).rejects.toThrow(/already holds data.*--replace/);
  expect(await contents(target)).toEqual(before);

  await restoreBackup(target, file, { replace: true });
  expect(await contents(target)).toEqual(await contents(source));
});

test('a file that is not whole is refused, and a restore that breaks off keeps the old data', async () => {
  const file = await backUp(await campusWith({ users: [{ _id: 'new', picture: randomBytes(600_000) }] }));
  const whole = await readFile(file);
  const flipped = Buffer.from(whole);
  flipped[300_000] ^= 1;
  const spoilt = [
    Buffer.alloc(0),
    Buffer.from('name,lat,lon\n'),
    gzipSync('some other archive, long enough to hold a signature'),
    whole.subarray(0, -1),
    gzipSync(gunzipSync(whole).subarray(0, -6)),
    flipped,
  ];
  for (const bytes of spoilt) {
    await writeFile(file, bytes);
    await expect(checkBackup(file)).rejects.toThrow(/is damaged, or is not a Campus Hunt backup/);
  }
  await expect(checkBackup(`${file}.absent`)).rejects.toThrow(/cannot be read/);

  const target = await campusWith({ users: [{ _id: 'old' }] });
  const before = await contents(target);
  await expect(restoreBackup(target, file, { replace: true })).rejects.toThrow();
  expect(await contents(target)).toEqual(before);
});

test('a backup from a newer release is refused', async () => {
  const file = await backUp(await campusWith({}, latestFormat() + 1));
  await expect(checkBackup(file)).rejects.toThrow(/newer release/);
});

test('a backup that fails leaves the last one as it was', async () => {
  const file = await backUp(await campusWith({}));
  const last = await readFile(file);
  await expect(writeBackup(scratchDatabase(), file, { createdAt: new Date() })).rejects.toThrow(
    /holds no Campus Hunt/,
  );
  expect(await readFile(file)).toEqual(last);
  expect(await readdir(join(file, '..'))).toEqual(['campus.backup']);
});
