import { Schema } from 'mongoose';
import { defineModel, embedded, offByDefault, requiredDate, requiredString } from './define-model';

/** What one person has told a competition's hosts. Teammates see none of it. */
export interface ParticipantDoc {
  _id: string;
  competitionId: string;
  userId: string;
  /** Present while they wait to be put in a team. */
  soloSince?: Date;
  phoneCheck?: { at: Date; passed: boolean };
  request?: { moreTime: boolean; stepFree: boolean; note?: string };
}

const schema = new Schema<ParticipantDoc>({
  competitionId: requiredString,
  userId: requiredString,
  soloSince: Date,
  phoneCheck: embedded({ at: requiredDate, passed: offByDefault }),
  request: embedded({ moreTime: offByDefault, stepFree: offByDefault, note: String }),
});
schema.index({ competitionId: 1, userId: 1 }, { unique: true });
schema.index({ userId: 1 });

export const Participant = defineModel('Participant', schema, { collection: 'participants' });
