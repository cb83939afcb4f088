import { Schema } from 'mongoose';
import { defineModel, requiredNumber, requiredString } from './define-model';

/** How many route slots a competition has dealt. It is kept apart, since a write to a competition reaches every phone. */
export interface RouteCountDoc {
  /** The competition's id. */
  _id: string;
  dealt: number;
}

const schema = new Schema<RouteCountDoc>({ _id: requiredString, dealt: requiredNumber });

export const RouteCount = defineModel('RouteCount', schema, { collection: 'routeCounts' });
