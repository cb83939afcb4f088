import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Owns what one part of a benchmark starts, so that nothing outlives it. */
export interface Scope {
  /** An empty folder. */
  folder: string;
  /** Runs when the scope ends, the last added first. */
  defer: (cleanUp: () => unknown) => void;
}

export async function inScope<Result>(work: (scope: Scope) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'campus-hunt-bench-'));
  const cleanUps: (() => unknown)[] = [() => rm(folder, { recursive: true, force: true, maxRetries: 20 })];
  try {
    return await work({ folder, defer: (cleanUp) => cleanUps.unshift(cleanUp) });
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
  }
}
