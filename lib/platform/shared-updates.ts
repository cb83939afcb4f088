import { setImmediate as endOfTurn } from 'node:timers/promises';
import type { Document } from 'mongodb';
import { database } from './database';
import { processWide } from './process-wide';

/** MongoDB 8.0, the first to say of each update in a batch whether it matched. */
const BATCHING_WIRE_VERSION = 25;

interface Update {
  collection: string;
  filter: Document;
  update: Document;
}

interface Sharing {
  serverBatches?: boolean;
  next?: { updates: Update[]; matched: Promise<boolean[]> };
}

/**
 * Updates one document, outside any transaction, and says whether the filter matched. Updates that are asked for
 * in one turn of the event loop share a trip to the database, so the busier the app is, the less each costs.
 */
export async function updateIfMatching(update: Update): Promise<boolean> {
  const sharing = processWide<Sharing>('shared-updates', () => ({}));
  if (!sharing.next) {
    const updates: Update[] = [];
    const matched = endOfTurn().then(async () => {
      delete sharing.next;
      return updates.length > 1 && (await canBatch(sharing)) ? together(updates) : oneByOne(updates);
    });
    sharing.next = { updates, matched };
  }
  const { updates, matched } = sharing.next;
  const place = updates.push(update) - 1;
  return (await matched)[place] === true;
}

async function canBatch(sharing: Sharing): Promise<boolean> {
  sharing.serverBatches ??= (await database().command({ hello: 1 })).maxWireVersion >= BATCHING_WIRE_VERSION;
  return sharing.serverBatches;
}

async function together(updates: Update[]): Promise<boolean[]> {
  const { client, databaseName } = database();
  const { updateResults } = await client.bulkWrite(
    updates.map(({ collection, filter, update }) => ({
      name: 'updateOne',
      namespace: `${databaseName}.${collection}`,
      filter,
      update,
    })),
    { ordered: false, verboseResults: true },
  );
  return updates.map((_update, place) => updateResults?.get(place)?.matchedCount === 1);
}

async function oneByOne(updates: Update[]): Promise<boolean[]> {
  const results = await Promise.all(
    updates.map(({ collection, filter, update }) =>
      database().collection(collection).updateOne(filter, update),
    ),
  );
  return results.map(({ matchedCount }) => matchedCount === 1);
}
