import type { Db } from 'mongodb';

/**
 * One step from a format to the next. It works on raw collections, since the models know only the latest
 * format, and it must be safe to run again after a crash half-way.
 */
export interface Migration {
  /** Says what it does, as in "Split names into first and last". */
  name: string;
  up: (db: Db) => Promise<unknown>;
}

/** The first entry turns format 1 into format 2, and so on. Only ever append. */
export const MIGRATIONS: Migration[] = [];

export function latestFormat(migrations = MIGRATIONS): number {
  return migrations.length + 1;
}
