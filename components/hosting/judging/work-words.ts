import { wordsOfKind } from '@/components/quests/task-words';
import type { TwinView, WorkView } from '@/lib/schemas/hosting/judging';

export interface Reason {
  label: string;
  /** What the team reads. */
  note: string;
}

const NOT_ASKED = { label: 'Not what was asked', note: 'It is not what the mission asks for.' };
const UNCLEAR = { label: 'Unclear', note: 'We cannot make it out. Send a clearer one.' };
const MISSING = { label: 'Someone missing', note: 'We need to see all of you in it.' };
const USED = {
  label: 'Used already',
  note: 'This has been sent before. Make one of your own for this mission.',
};
const UNSUITABLE = { label: 'Not suitable', note: 'That is not safe or not suitable. Try something else.' };
const TOO_SHORT = { label: 'Too short', note: 'Tell us a little more.' };
const NOT_YET = { label: 'Not done yet', note: 'You have not done it yet. Try again at the station.' };

export function reasonsFor({ takes, kind }: WorkView): [Reason, ...Reason[]] {
  if (takes === 'picture' || takes === 'video') return [NOT_ASKED, UNCLEAR, MISSING, USED, UNSUITABLE];
  if (kind === 'station') return [NOT_YET];
  return takes === 'text' ? [NOT_ASKED, TOO_SHORT, UNSUITABLE] : [NOT_ASKED];
}

/** Whoever sent a picture first did not copy it. */
export function likeliestReason(work: WorkView): Reason {
  return work.twins?.first.some(({ earlier }) => earlier) ? USED : reasonsFor(work)[0];
}

export function nameOf({ kind, teamName, missionTitle }: WorkView): string {
  return `${wordsOfKind(kind).label} by ${teamName} for ${missionTitle}`;
}

/** What stands in the place of a picture. */
export function wordsOf({ text, kind, status, takes }: WorkView): string {
  if (kind === 'station' && status === 'pending') return 'They are at the station, waiting to be passed.';
  return text ?? (takes === 'nothing' ? wordsOfKind(kind).label : 'Deleted with its sender’s account.');
}

export function pictureOf({ takes, mediaUrl }: WorkView, size: 'small' | 'full'): string | undefined {
  if (takes !== 'picture' || !mediaUrl) return undefined;
  return size === 'small' ? `${mediaUrl}?size=small` : mediaUrl;
}

const FATES = { approved: 'approved', declined: 'sent back', pending: 'waiting' };

export function describeTwin({ sameTeam, teamName, earlier, missionTitle, status }: TwinView): string {
  return `${sameTeam ? 'They' : teamName} sent it ${earlier ? 'earlier' : 'later'} for “${missionTitle}” (${FATES[status]}).`;
}
