import type { Model } from 'mongoose';
import { isInTransaction } from './database';
import { isDuplicateKey } from './database-errors';

/** Small enough that a mailing to thousands lets requests in between. */
const BATCH = 500;

/** Inserts whole documents, passing over those that a unique index says another process has inserted. */
export async function insertOnce<Doc extends { _id: string }>(model: Model<Doc>, docs: Doc[]): Promise<void> {
  for (let from = 0; from < docs.length; from += BATCH) {
    await model.insertMany(docs.slice(from, from + BATCH), { ordered: false, lean: true }).catch((error) => {
      // Any error has already ended a transaction.
      if (!isDuplicateKey(error) || isInTransaction()) throw error;
    });
  }
}
