import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import type { Tone } from '@/components/ui/tone';
import type { InvitationStatus } from '@/lib/rules/teams/invitations';

const LOOKS: Record<InvitationStatus, { label: string; tone: Tone }> = {
  pending: { label: 'Waiting', tone: 'warning' },
  accepted: { label: 'Accepted', tone: 'success' },
  rejected: { label: 'Declined', tone: 'danger' },
  expired: { label: 'Expired', tone: 'neutral' },
  cancelled: { label: 'Cancelled', tone: 'neutral' },
};

export function StatusBadge({ status }: { status: InvitationStatus }): ReactNode {
  return <Badge tone={LOOKS[status].tone}>{LOOKS[status].label}</Badge>;
}
