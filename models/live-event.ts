import { Schema } from 'mongoose';
import { defineModel, requiredDate, requiredString } from './define-model';

/** A message on its way to every app process, by the change stream. Nothing reads it back. */
export interface LiveEventDoc {
  _id: string;
  topic: string;
  name: string;
  data: object;
  createdAt: Date;
}

const schema = new Schema<LiveEventDoc>({
  topic: requiredString,
  name: requiredString,
  data: { type: Schema.Types.Mixed, required: true },
  createdAt: requiredDate,
});
schema.index({ createdAt: 1 }, { expireAfterSeconds: 60 });

export const LiveEvent = defineModel('LiveEvent', schema, { collection: 'liveEvents' });
