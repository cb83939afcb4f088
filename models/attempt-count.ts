import { Schema } from 'mongoose';
import { defineModel } from './define-model';

/** rate-limiter-flexible writes these. The model only declares the indexes that it relies on. */
export interface AttemptCountDoc {
  key: string;
  points: number;
  expire: Date;
}

const schema = new Schema<AttemptCountDoc>({ key: String, points: Number, expire: Date });
schema.index({ key: 1 }, { unique: true });
schema.index({ expire: -1 }, { expireAfterSeconds: 0 });

export const AttemptCount = defineModel('AttemptCount', schema, { collection: 'attemptCounts' });
