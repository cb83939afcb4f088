import { useSyncExternalStore } from 'react';

const neverChanges = () => () => {};

/** False in the server's HTML and until React has attached its handlers to it. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
