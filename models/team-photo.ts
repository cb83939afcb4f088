import { Schema } from 'mongoose';
import type { PhotoStatus } from '@/lib/games/photo-status';
import type { Deed } from '@/lib/rules/play/hunt';
import { deedFields, defineModel, embedded, requiredDate, requiredString } from './define-model';

/** A team's latest photo for one stop's challenge. */
export interface TeamPhotoDoc {
  _id: string;
  competitionId: string;
  teamId: string;
  stopId: string;
  /** The API's id for the photo, so that a host's verdict on one cannot land on its replacement. */
  pictureId: string;
  sentBy: string;
  sentAt: Date;
  status: PhotoStatus;
  review?: Deed & { note?: string };
}

const schema = new Schema<TeamPhotoDoc>({
  competitionId: requiredString,
  teamId: requiredString,
  stopId: requiredString,
  pictureId: requiredString,
  sentBy: requiredString,
  sentAt: requiredDate,
  status: requiredString,
  review: embedded({ ...deedFields, note: String }),
});
schema.index({ competitionId: 1, teamId: 1, stopId: 1 }, { unique: true });
schema.index({ competitionId: 1, status: 1, sentAt: 1, _id: 1 });
schema.index({ pictureId: 1 });
schema.index({ sentBy: 1 });

export const TeamPhoto = defineModel('TeamPhoto', schema, { collection: 'teamPhotos' });
