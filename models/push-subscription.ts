import { Schema } from 'mongoose';
import { defineModel, embedded, requiredDate, requiredNumber, requiredString } from './define-model';

/** One browser that has asked for push. */
export interface PushSubscriptionDoc {
  _id: string;
  userId: string;
  /** That of the sign-in which subscribed. What ends the sign-in ends its push too. */
  sessionVersion: number;
  endpoint: string;
  keys: { p256dh: string; auth: string };
  createdAt: Date;
  /** Its service has asked for no push before this. */
  quietUntil?: Date;
}

const schema = new Schema<PushSubscriptionDoc>({
  userId: requiredString,
  sessionVersion: requiredNumber,
  endpoint: requiredString,
  keys: { type: embedded({ p256dh: requiredString, auth: requiredString }), required: true },
  createdAt: requiredDate,
  quietUntil: Date,
});
schema.index({ endpoint: 1 }, { unique: true });
schema.index({ userId: 1 });

export const PushSubscription = defineModel('PushSubscription', schema, { collection: 'pushSubscriptions' });
