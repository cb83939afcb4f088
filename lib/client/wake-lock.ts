import { useEffect } from 'react';

/** Keeps the screen on where the browser allows it. A hidden page loses the lock, so it is taken again on return. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !('wakeLock' in navigator)) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const request = (): void => {
      // A phone that is saving power refuses, and play goes on without it.
      if (!document.hidden) lock = navigator.wakeLock.request('screen').catch(() => undefined);
    };
    request();
    document.addEventListener('visibilitychange', request);
    return () => {
      document.removeEventListener('visibilitychange', request);
      void lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
