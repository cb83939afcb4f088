import { z } from 'zod';
import { CATALOG } from '@/lib/games/catalog';
import { PHOTO_STATUSES } from '@/lib/games/photo-status';
import { question } from '@/lib/games/question/schema';
import { gameSettings } from '@/lib/games/registry';
import { id, instant, prose, requiredProse } from './fields';
import { gameView, moveInput } from './games';
import { pageQuery } from './lists';

const points = z
  .int('Use a whole number.')
  .min(0, 'Use 0 or more.')
  .max(10_000, 'Use at most 10,000.')
  .optional();

export const challengeInput = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('question'), points, question }),
  z.object({ kind: z.literal('photo'), points, prompt: requiredProse }),
  z
    .object({ kind: z.literal('game'), points, settings: gameSettings, question: question.optional() })
    .refine((it) => it.question !== undefined || !CATALOG[it.settings.game].needsQuestion, {
      error: 'This game does not suit a screen reader, so it needs a question beside it.',
      path: ['question'],
    })
    .refine((it) => !('guests' in it.settings && it.settings.guests), {
      error: 'At a stop the players are the team, so there are no guests.',
      path: ['settings', 'guests'],
    }),
]);

export const challengeParams = z.object({ id, stopId: id });

export const challengeMoveInput = moveInput.extend({ part: z.enum(['game', 'question']) });
export type ChallengeMoveInput = z.infer<typeof challengeMoveInput>;

const sentPhotoView = z.object({
  id: id.describe('Also the id of its picture.'),
  status: z.enum(PHOTO_STATUSES),
  sentAt: instant,
  note: z.string().optional().describe("The host's note."),
});

export const challengeView = z.object({
  stopId: id,
  kind: z.enum(['question', 'photo', 'game']),
  points: z.number(),
  share: z.number().optional().describe('Present once the challenge is over.'),
  game: gameView.optional().describe('Once the challenge is begun.'),
  question: gameView.optional().describe('Once begun. Beside a game, whichever ends first counts.'),
  stopPhotoId: id.optional().describe("The place's own photo, for a game to use."),
  prompt: z.string().optional().describe('What the team photo should show.'),
  photo: sentPhotoView.optional(),
});
export type ChallengeView = z.infer<typeof challengeView>;

export const galleryPhotoView = z.object({
  id: sentPhotoView.shape.id,
  teamId: id,
  teamName: z.string(),
  stopId: id,
  stopName: z.string(),
  prompt: z.string(),
  sentAt: instant,
});
export type GalleryPhotoView = z.infer<typeof galleryPhotoView>;

export const teamPhotoView = galleryPhotoView.extend(sentPhotoView.shape);
export type TeamPhotoView = z.infer<typeof teamPhotoView>;

export const photosQuery = pageQuery.extend({ status: z.enum(PHOTO_STATUSES).default('pending') });
export type PhotosQuery = z.infer<typeof photosQuery>;

export const photoReviewInput = z
  .object({ approve: z.boolean(), note: prose.optional() })
  .refine(({ approve, note }) => approve || note, { error: 'Tell the team why.', path: ['note'] });
export type PhotoReviewInput = z.infer<typeof photoReviewInput>;
