const STORE = Symbol.for('campus-hunt.process-wide');

/**
 * One value for the whole process. The command, the routes and the pages each load their own copy
 * of a module, so a module-level variable would not be shared between them.
 */
export function processWide<Value>(key: string, create: () => Value): Value {
  const holder = globalThis as { [STORE]?: Map<string, unknown> };
  const store = (holder[STORE] ??= new Map<string, unknown>());
  if (!store.has(key)) store.set(key, create());
  return store.get(key) as Value;
}
