import type { Db } from 'mongodb';
import mongoose from 'mongoose';
import { ALL_MODELS } from '@/models/all';
import { WATCHED_WRITE } from '@/models/define-model';
import { config } from './config';
import { finishBackgroundWork } from './log';

/** How long a request waits for a database that is down, before it is answered 503. */
export const DATABASE_WAIT_MS = 4000;

export async function connectDatabase(): Promise<void> {
  // Queries inside `inTransaction` join it without being handed a session.
  mongoose.set('transactionAsyncLocalStorage', true);
  mongoose.set('bufferTimeoutMS', DATABASE_WAIT_MS);
  mongoose.set('updatePipeline', true);
  // A filter on a misspelt field must fail, not match everything.
  mongoose.set('strictQuery', 'throw');
  const { mongodbUri } = config();
  await mongoose.connect(mongodbUri, {
    dbName: /^[^/]+\/\/[^/]+\/[^?]/.test(mongodbUri) ? undefined : 'campus-hunt',
    serverSelectionTimeoutMS: DATABASE_WAIT_MS,
    connectTimeoutMS: DATABASE_WAIT_MS,
    heartbeatFrequencyMS: 2000,
    // An acknowledged check-in must outlive the loss of the primary.
    writeConcern: { w: 'majority' },
    ignoreUndefined: true,
  });
}

export async function disconnectDatabase(): Promise<void> {
  // Closing interrupts whatever is still under way.
  await finishBackgroundWork();
  await mongoose.disconnect();
}

export async function ensureIndexes(): Promise<void> {
  await Promise.all(
    ALL_MODELS.map(async (model) => {
      await model.createCollection();
      await model.createIndexes();
    }),
  );
}

/** The driver's handle, for libraries and for what Mongoose does not cover. */
export function database(): Db {
  const { db } = mongoose.connection;
  if (!db) throw new Error('The database is not connected.');
  return db;
}

/** For rare work across documents. `work` may run again after a conflict, and runs one query at a time. */
export async function inTransaction<Result>(work: () => Promise<Result>): Promise<Result> {
  if (isInTransaction()) return work();
  const result = await mongoose.connection.transaction(work);
  mongoose.connection.emit(WATCHED_WRITE);
  return result;
}

interface TransactionStorage {
  transactionAsyncLocalStorage?: { getStore(): { session?: mongoose.ClientSession } | undefined };
}

export function isInTransaction(): boolean {
  const store = (mongoose as TransactionStorage).transactionAsyncLocalStorage?.getStore();
  return store?.session?.inTransaction() ?? false;
}

/** Runs `work` apart from the caller's transaction, if it is in one. */
export function outsideTransaction<Result>(work: () => Result): Result {
  const { transactionAsyncLocalStorage: storage } = mongoose as {
    transactionAsyncLocalStorage?: { exit(callback: () => Result): Result };
  };
  return storage ? storage.exit(work) : work();
}
