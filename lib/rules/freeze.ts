import type { Hunt } from './hunt';
import { pausedSince, type Schedule } from './phase';
import { addMs, MINUTE_MS } from './time';

type Freezable = Schedule & Pick<Hunt, 'freezeMinutes' | 'frozenAt' | 'revealedAt'>;

/** When the freeze begins or began, unless there is none or a pause is holding it off. */
export function freezeDue(hunt: Freezable): Date | undefined {
  if (hunt.frozenAt) return hunt.frozenAt;
  if (hunt.freezeMinutes === 0) return undefined;
  const due = addMs(hunt.endsAt, -hunt.freezeMinutes * MINUTE_MS);
  const paused = pausedSince(hunt);
  if (paused && paused < due) return undefined;
  return due < hunt.startsAt ? hunt.startsAt : due;
}

/**
 * The instant that the public standings are held at, while they are.
 * Whatever moves the end must store this as `frozenAt` in the same write.
 */
export function frozenSince(hunt: Freezable, now: Date): Date | undefined {
  const due = hunt.revealedAt ? undefined : freezeDue(hunt);
  return due && due <= now ? due : undefined;
}
