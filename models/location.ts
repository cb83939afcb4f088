import { Schema } from 'mongoose';
import type { Spot } from '@/lib/rules/position/geo';
import { LOCATION_STATUSES, type LocationStatus } from '@/lib/rules/quests/location';
import type { PlaceNotes } from '@/lib/rules/quests/quest';
import {
  defineModel,
  offByDefault,
  pointFields,
  requiredDate,
  requiredNumber,
  requiredString,
} from './define-model';
import { placeNoteFields } from './quest-fields';

export interface LocationDoc extends Spot, PlaceNotes {
  _id: string;
  /** The 1001 of `L1001`. */
  serial: number;
  name: string;
  /** The name in lower case, which lists sort by. */
  sortName: string;
  /** Its position and name, by which an import knows that the campus has it. */
  placeKey: string;
  clue: string;
  unlisted: boolean;
  status: LocationStatus;
  /** Who added or proposed it. */
  creatorId: string;
  /** The admin who approved or declined a proposal, and what they said. */
  reviewerId?: string;
  reviewNote?: string;
  /** Its `placeKey` when it was imported, so that the same file adds nothing even after an edit. */
  importKey?: string;
  /** Saving a quest writes this, and so conflicts with a deletion at the same moment. */
  lastUsedAt?: Date;
  createdAt: Date;
  updatedAt: Date;
}

const schema = new Schema<LocationDoc>({
  serial: requiredNumber,
  name: requiredString,
  sortName: requiredString,
  placeKey: requiredString,
  clue: requiredString,
  ...pointFields,
  radiusM: requiredNumber,
  ...placeNoteFields,
  unlisted: offByDefault,
  status: { type: String, enum: LOCATION_STATUSES, required: true },
  creatorId: requiredString,
  reviewerId: String,
  reviewNote: String,
  importKey: String,
  lastUsedAt: Date,
  createdAt: requiredDate,
  updatedAt: requiredDate,
});
schema.index({ serial: 1 }, { unique: true });
schema.index({ importKey: 1 }, { unique: true, sparse: true });
schema.index({ status: 1, sortName: 1, _id: 1 });
schema.index({ creatorId: 1, status: 1 });
schema.index({ placeKey: 1 });
schema.index({ photoId: 1 }, { sparse: true });

export const Location = defineModel('Location', schema, { collection: 'locations' });
