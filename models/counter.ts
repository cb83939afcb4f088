import { Schema } from 'mongoose';
import { defineModel, requiredNumber, requiredString } from './define-model';

/** How many numbers of a series have been given out. None is given twice, even after a deletion. */
export interface CounterDoc {
  _id: string;
  count: number;
}

const schema = new Schema<CounterDoc>({ _id: requiredString, count: requiredNumber });

export const Counter = defineModel('Counter', schema, { collection: 'counters' });
