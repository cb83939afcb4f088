import { setImmediate as nextTurn } from 'node:timers/promises';

let last: Promise<void> = Promise.resolve();

/**
 * Lets one caller through in each turn of the event loop. A crowd that signs in, loads a page or reconnects all
 * at once then leaves gaps for everything that does not wait here. Nobody holds a place, so nobody can block it.
 */
export function waitInLine(): Promise<void> {
  return (last = last.then(() => nextTurn()));
}
