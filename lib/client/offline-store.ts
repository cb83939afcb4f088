import { clear, createStore as openDatabase, del, entries, get, set } from 'idb-keyval';
import { CACHES } from './offline-caches';

const database = openDatabase('campus-hunt', 'kept');
const onCleared = new Set<() => void>();

/** A private window or a full disk refuses storage. Play then goes on, and only a reload with no signal is lost. */
async function tolerate<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await work();
  } catch {
    return undefined;
  }
}

export function readStored<Value>(key: string): Promise<Value | undefined> {
  return tolerate(() => get<Value>(key, database));
}

export async function listStored<Value>(keyPrefix: string): Promise<Value[]> {
  const all = (await tolerate(() => entries<string, Value>(database))) ?? [];
  return all.filter(([key]) => key.startsWith(keyPrefix)).map(([, value]) => value);
}

export function writeStored(key: string, value: unknown): Promise<void> {
  return tolerate(() => set(key, value, database));
}

export function removeStored(key: string): Promise<void> {
  return tolerate(() => del(key, database));
}

/** For whatever holds a copy in memory, since signing out need not reload the page. */
export function whenCleared(forget: () => void): void {
  onCleared.add(forget);
}

/** Forgets every clue, waiting check-in and page that was kept for playing with no signal. */
export async function clearStoredData(): Promise<void> {
  onCleared.forEach((forget) => forget());
  await Promise.all([tolerate(() => clear(database)), tolerate(() => caches.delete(CACHES.pages))]);
}

/** A sign-in can end without a sign-out, so what is stored is also cleared when someone else comes to play. */
export async function claimStoredData(userId: string): Promise<void> {
  const owner = await readStored<string>('owner');
  if (owner === userId) return;
  if (owner) await clearStoredData();
  await writeStored('owner', userId);
}
