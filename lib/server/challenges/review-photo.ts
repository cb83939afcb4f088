import { progressOf } from '@/lib/rules/play/progress';
import { notFound } from '@/lib/rules/refusal';
import type { PhotoReviewInput } from '@/lib/schemas/challenges';
import type { Actor } from '@/lib/server/actors/actor';
import { requireHost } from '@/lib/server/competitions/load-competition';
import { logHostAction } from '@/lib/server/hosting/host-log';
import { TeamPhoto } from '@/models/team-photo';
import { announceChallenge } from './read-challenge';
import { changeResult } from './settle-challenge';
import { challengeAt } from './unlock-challenge';

/** A verdict can be changed. Declining takes back an approval's points, and lets the team try again. */
export async function reviewPhoto(
  actor: Actor,
  id: string,
  photoId: string,
  { approve, note }: PhotoReviewInput,
  now: Date,
): Promise<void> {
  await requireHost(actor, id);
  const photo = await TeamPhoto.findOneAndUpdate(
    { competitionId: id, pictureId: photoId },
    {
      $set: {
        status: approve ? 'approved' : 'declined',
        review: { at: now, by: actor.id, note: note || undefined },
      },
    },
  ).lean();
  if (!photo) throw notFound('photo');

  const team = await changeResult(photo, (result) => {
    if (approve === (result?.share === 1)) return result;
    return approve ? { at: now, share: 1 } : undefined;
  });
  const { teamId, teamName } = team.entry;
  const verdict = approve ? 'approved' : 'declined';
  await logHostAction(
    actor,
    team.competition,
    {
      action: `photo.${verdict}`,
      teamId,
      text: `${approve ? 'Approved' : 'Declined'} a photo by ${teamName}`,
      correction: `A photo by ${teamName} was ${verdict}.`,
    },
    now,
  );
  const { opened } = progressOf(team.competition, team.entry, now);
  if (opened.some(({ stop, status }) => stop.id === photo.stopId && status === 'found')) {
    await announceChallenge(challengeAt(team, photo.stopId, now));
  }
}
