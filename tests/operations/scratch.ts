import { randomUUID } from 'node:crypto';
import { mkdtemp, realpath, rm } from 'node:fs/promises';
import os from 'node:os';
import { join } from 'node:path';
import { MongoClient } from 'mongodb';

const cleanUps = [];
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0)) await cleanUp();
});

/** An empty folder, for this test. */
export async function scratchFolder() {
  const folder = await realpath(await mkdtemp(join(os.tmpdir(), 'campus-hunt-')));
  cleanUps.push(() => rm(folder, { recursive: true }));
  return folder;
}

/** A database with no collections, for this test. */
export function scratchDatabase() {
  const client = new MongoClient(process.env.MONGODB_URI, { w: 'majority' });
  const db = client.db(randomUUID());
  cleanUps.push(() => db.dropDatabase().then(() => client.close()));
  return db;
}
