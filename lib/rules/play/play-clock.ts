import type { Pause } from './hunt';

/** How much play there was between two instants: pauses do not count. */
export function playedMs(pauses: readonly Pause[], from: Date, to: Date): number {
  const [start, end] = [from.getTime(), to.getTime()];
  const pausedMs = pauses.reduce((sum, pause) => {
    const overlap = Math.min(pause.to?.getTime() ?? end, end) - Math.max(pause.from.getTime(), start);
    return sum + Math.max(0, overlap);
  }, 0);
  return Math.max(0, end - start - pausedMs);
}

/** When so much play will have passed, supposing that a pause that still lasts ends now. */
export function afterPlaying(pauses: readonly Pause[], from: Date, ms: number, now: Date): Date {
  let due = from.getTime() + ms;
  for (const pause of pauses) {
    const start = Math.max(pause.from.getTime(), from.getTime());
    if (start < due) due += Math.max(0, (pause.to ?? now).getTime() - start);
  }
  return new Date(due);
}

export function earliest(first: Date, ...others: (Date | undefined)[]): Date {
  return others.reduce<Date>((best, other) => (other && other < best ? other : best), first);
}
