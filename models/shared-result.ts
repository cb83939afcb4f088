import { Schema } from 'mongoose';
import type { Deed } from '@/lib/rules/play/hunt';
import { deedFields, defineModel, requiredString } from './define-model';

/** A teammate's wish to show their team's result to anyone. The result itself is read afresh each time. */
export interface SharedResultDoc extends Deed {
  _id: string;
  competitionId: string;
  teamId: string;
  /** The secret in the link. */
  token: string;
}

const schema = new Schema<SharedResultDoc>({
  competitionId: requiredString,
  teamId: requiredString,
  token: requiredString,
  ...deedFields,
});
schema.index({ competitionId: 1, teamId: 1 }, { unique: true });
schema.index({ token: 1 }, { unique: true });

export const SharedResult = defineModel('SharedResult', schema, { collection: 'sharedResults' });
