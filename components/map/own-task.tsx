import { type ReactNode, useEffect, useState } from 'react';
import { flushSync } from 'react-dom';

/**
 * Mounts its children in a task of their own, after those of the siblings before it. Leaflet works in effects, which
 * React cannot slice, so a whole map at once would hold up a slow phone's taps.
 */
export function OwnTask({ children }: { children: ReactNode }): ReactNode {
  const [due, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => flushSync(() => setDue(true)));
    return () => clearTimeout(timer);
  }, []);
  return due && children;
}
