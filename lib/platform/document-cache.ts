import { catchUp, watchCollection } from './changes';
import { outsideTransaction } from './database';
import { processWide } from './process-wide';

/** Makes a reader by id that goes to the database once, and is kept fresh by the change stream. */
export function cachedById<Doc>(
  collection: 'users' | 'settings',
  load: (id: string) => Promise<Doc | null>,
): (id: string) => Promise<Doc | null> {
  return async (id) => {
    // It holds promises, so that a change which lands during a load replaces that load's older result.
    const cache = processWide(`cache:${collection}`, () => {
      const docs = new Map<string, Promise<Doc | null>>();
      watchCollection<Doc>(collection, {
        changed: (changedId, doc) => docs.has(changedId) && docs.set(changedId, Promise.resolve(doc ?? null)),
        reset: () => docs.clear(),
      });
      return docs;
    });
    await catchUp();
    let doc = cache.get(id);
    if (!doc) {
      cache.set(id, (doc = outsideTransaction(async () => load(id))));
      doc.catch(() => cache.delete(id));
    }
    return doc;
  };
}
