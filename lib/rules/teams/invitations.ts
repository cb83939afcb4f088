import { conflict } from '@/lib/rules/refusal';
import { addMs, HOUR_MS } from '@/lib/rules/time';

export const INVITATION_STATUSES = ['pending', 'accepted', 'rejected', 'expired', 'cancelled'] as const;
export type InvitationStatus = (typeof INVITATION_STATUSES)[number];

/** An invitation or a request as stored. It may still say `pending` after its deadline. */
interface Offer {
  status: InvitationStatus;
  /** Absent for one that never lapses. */
  expiresAt?: Date;
}

/** When an invitation to a team, or a request to join one, lapses. */
export function teamDeadline(sentAt: Date): Date {
  return addMs(sentAt, 72 * HOUR_MS);
}

/** When invitations to a competition lapse, and after which none can be sent. */
export function competitionDeadline(competition: { startsAt: Date; shortNotice: boolean }): Date {
  return competition.shortNotice ? competition.startsAt : addMs(competition.startsAt, -24 * HOUR_MS);
}

export function statusAt(offer: Offer, now: Date): InvitationStatus {
  return offer.status === 'pending' && offer.expiresAt && now >= offer.expiresAt ? 'expired' : offer.status;
}

const SETTLED: Record<Exclude<InvitationStatus, 'pending'>, string> = {
  accepted: 'has already been accepted',
  rejected: 'has already been declined',
  expired: 'has expired',
  cancelled: 'was cancelled',
};

export function requirePending(offer: Offer, noun: 'invitation' | 'request', now: Date): void {
  const status = statusAt(offer, now);
  if (status !== 'pending') throw conflict(`${noun}_${status}`, `This ${noun} ${SETTLED[status]}.`);
}
