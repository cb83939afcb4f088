import { addMs } from '@/lib/rules/time';
import type { Deed, Find, Visit } from './hunt';
import { earliest } from './play-clock';

/** When the player pressed the button, which for a queued check-in is before it arrived. */
export function madeAt(find: Pick<Find, 'at' | 'queuedMs'>): Date {
  return addMs(find.at, -(find.queuedMs ?? 0));
}

/** Who found the stop, by check-in or granted appeal, and the time that counts for speed. */
export function findOf({ found, appeal }: Visit): Deed | undefined {
  const granted = appeal?.ruling?.granted ? appeal : undefined;
  if (!found) return granted && { at: granted.at, by: granted.by };
  return { at: earliest(found.ruling?.credited ? madeAt(found) : found.at, granted?.at), by: found.by };
}
