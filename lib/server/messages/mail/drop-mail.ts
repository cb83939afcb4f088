import type { QueryFilter } from 'mongoose';
import { Mail, type MailDoc } from '@/models/mail';

/** Takes mail that still waits out of the queue. Admins see the reason. */
export async function dropMail(filter: QueryFilter<MailDoc>, reason: string, now: Date): Promise<void> {
  await Mail.updateMany(
    { ...filter, status: 'queued' },
    { $set: { status: 'dropped', problem: reason, finishedAt: now }, $unset: { letter: 1 } },
  );
}

/** Nobody needs to be asked what has been answered or taken back. `to` narrows it to some addresses. */
export function dropSettledMail(about: string[], now: Date, to?: string[]): Promise<void> {
  const filter = { about: { $in: about }, ...(to && { to: { $in: to } }) };
  return dropMail(filter, 'It was no longer needed: what it asked about was already settled.', now);
}
