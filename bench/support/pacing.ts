import { setTimeout as sleep } from 'node:timers/promises';

/** Works through the items with `width` of them under way at any time. */
export async function inParallel<Item>(
  items: Item[],
  width: number,
  work: (item: Item, index: number) => Promise<unknown>,
): Promise<void> {
  const queue = items.entries();
  await Promise.all(
    Array.from({ length: width }, async () => {
      for (const [index, item] of queue) await work(item, index);
    }),
  );
}

/**
 * Begins `work` on a fixed schedule, whether or not earlier calls have ended. It is told when it was due, and
 * times itself from then, so that a stall counts against every request that it held up.
 */
export async function atRate(
  perSecond: number,
  count: number,
  work: (index: number, dueMs: number) => Promise<unknown>,
): Promise<void> {
  const startMs = performance.now();
  const begun: Promise<unknown>[] = [];
  for (let index = 0; index < count; index++) {
    const dueMs = startMs + (index * 1000) / perSecond;
    while (performance.now() < dueMs) await sleep(dueMs - performance.now());
    begun.push(work(index, dueMs));
  }
  await Promise.all(begun);
}

/** Whether the condition came true in time. */
export async function becomesTrue(
  condition: () => boolean | Promise<boolean>,
  withinSeconds: number,
): Promise<boolean> {
  const endMs = performance.now() + withinSeconds * 1000;
  while (!(await condition())) {
    if (performance.now() > endMs) return false;
    await sleep(100);
  }
  return true;
}

export async function waitUntil(
  what: string,
  condition: () => boolean | Promise<boolean>,
  withinSeconds = 120,
): Promise<void> {
  if (!(await becomesTrue(condition, withinSeconds)))
    throw new Error(`After ${withinSeconds} seconds, it is still not so that ${what}.`);
}
