import { addMs, DAY_MS, MINUTE_MS } from '@/lib/rules/time';

export const FIRST_REMINDER_MS = DAY_MS;
export const LAST_REMINDER_MS = 15 * MINUTE_MS;

interface Reminder {
  name: 'day' | 'soon';
  /**
   * Whoever has had this reminder since then is not given it again. So a start that slips a little
   * repeats nothing, and one that is put off for long is reminded of afresh.
   */
  countsSince: Date;
  /** When it no longer matters. */
  expiresAt: Date;
}

/** The reminder that every rostered player should have had by now. One that was overtaken is never sent. */
export function dueReminder(startsAt: Date, now: Date): Reminder | undefined {
  const leftMs = startsAt.getTime() - now.getTime();
  if (leftMs <= 0 || leftMs > FIRST_REMINDER_MS) return undefined;
  return leftMs <= LAST_REMINDER_MS
    ? { name: 'soon', countsSince: addMs(startsAt, -2 * LAST_REMINDER_MS), expiresAt: startsAt }
    : {
        name: 'day',
        countsSince: addMs(startsAt, -2 * FIRST_REMINDER_MS),
        expiresAt: addMs(startsAt, -LAST_REMINDER_MS),
      };
}

/** How many of the last reminders, which have the least time, can still be mailed before the start. */
export function remindersInTime(startsAt: Date, perMinute: number, now: Date): number {
  const windowMs = Math.min(LAST_REMINDER_MS, Math.max(0, startsAt.getTime() - now.getTime()));
  return Math.ceil(windowMs / MINUTE_MS) * perMinute;
}
