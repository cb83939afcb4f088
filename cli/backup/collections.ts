import type { Db } from 'mongodb';

/** A restore fills collections under this prefix, and renames them once all are complete. */
export const STAGING_PREFIX = 'restoring.';

export async function collectionNames(db: Db): Promise<string[]> {
  const collections = await db.listCollections({ type: 'collection' }, { nameOnly: true }).toArray();
  return collections
    .map(({ name }) => name)
    .filter((name) => !name.startsWith('system.'))
    .sort();
}
