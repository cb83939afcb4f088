import { type ReactNode, useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { inOwnTask } from '@/lib/client/own-task';

/** Mounts its children in a task of their own, after the siblings before it, since Leaflet does all its work in effects. */
export function OwnTask({ children }: { children: ReactNode }): ReactNode {
  const [due, setDue] = useState(false);
  useEffect(() => inOwnTask(() => flushSync(() => setDue(true))), []);
  return due && children;
}
