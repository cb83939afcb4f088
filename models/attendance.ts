import { Schema } from 'mongoose';
import { defineModel, requiredDate, requiredString } from './define-model';

/** The first time that a player opened the play screen while the competition was on. */
export interface AttendanceDoc {
  _id: string;
  competitionId: string;
  userId: string;
  at: Date;
}

const schema = new Schema<AttendanceDoc>({
  competitionId: requiredString,
  userId: requiredString,
  at: requiredDate,
});
schema.index({ competitionId: 1, userId: 1 }, { unique: true });
schema.index({ userId: 1 });

export const Attendance = defineModel('Attendance', schema, { collection: 'attendances' });
