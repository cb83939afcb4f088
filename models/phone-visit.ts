import { Schema } from 'mongoose';
import { defineModel, requiredDate, requiredString } from './define-model';

/** A phone confirmed that it reaches the app. A new address has to be tried afresh. */
export interface PhoneVisitDoc {
  /** The app's address at the time. */
  _id: string;
  at: Date;
}

const schema = new Schema<PhoneVisitDoc>({ _id: requiredString, at: requiredDate });

export const PhoneVisit = defineModel('PhoneVisit', schema, { collection: 'phoneVisits' });
