import { Schema } from 'mongoose';
import type { Deed } from '@/lib/rules/play/hunt';
import { deedFields, defineModel, requiredString } from './define-model';

/** One line of a competition's log of what its hosts did. */
export interface HostActionDoc extends Deed {
  _id: string;
  competitionId: string;
  /** Such as `stop.closed`. */
  action: string;
  /** For hosts only, since it may name a place or an allowance. */
  text: string;
  teamId?: string;
  /** The player whose nickname the text quotes. */
  namedUserId?: string;
  /** What every team may read. Present only when the results were already final. */
  correction?: string;
}

const schema = new Schema<HostActionDoc>({
  competitionId: requiredString,
  action: requiredString,
  text: requiredString,
  teamId: String,
  namedUserId: String,
  correction: String,
  ...deedFields,
});
schema.index({ competitionId: 1, at: 1, _id: 1 });
schema.index({ competitionId: 1, teamId: 1, at: 1, _id: 1 });
schema.index({ namedUserId: 1 }, { sparse: true });

export const HostAction = defineModel('HostAction', schema, { collection: 'hostActions' });
