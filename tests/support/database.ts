import { rm } from 'node:fs/promises';
import mongoose from 'mongoose';
import { causes } from '@/lib/platform/cause';
import { stopWatching } from '@/lib/platform/changes';
import { config } from '@/lib/platform/config';
import { connectDatabase, database, disconnectDatabase, ensureIndexes } from '@/lib/platform/database';
import { endEventStreams } from '@/lib/platform/event-stream';
import { ALL_MODELS } from '@/models/all';
import { WATCHED_WRITE } from '@/models/define-model';

export async function emptyDatabase() {
  const collections = await database().collections();
  await Promise.all(collections.map((collection) => collection.deleteMany({})));
  mongoose.connection.emit(WATCHED_WRITE);
}

/** The worker's database keeps its collections from file to file, and their indexes with them. */
async function isPrepared() {
  const names = (await database().collections()).map(({ collectionName }) => collectionName);
  return ALL_MODELS.every(({ collection }) => names.includes(collection.name));
}

/** Gives the test file a real database that starts empty. Its tests share it: each makes its own people. */
export function withDatabase() {
  beforeAll(async () => {
    await connectDatabase();
    if (!(await isPrepared())) await ensureIndexes();
    await emptyDatabase();
  });
  afterAll(async () => {
    endEventStreams();
    await stopWatching();
    await disconnectDatabase();
    // Left on, each file's storage would be copied into every promise of the files that follow.
    mongoose.transactionAsyncLocalStorage.disable();
    causes().disable();
    await rm(config().dataDir, { recursive: true, force: true });
  });
}

/** Changes settings, by the names in lib/platform/config.ts, for the rest of the test file. */
export function configure(settings) {
  Object.assign(config(), settings);
}
