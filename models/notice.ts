import { Schema } from 'mongoose';
import type { NoticeKind } from '@/lib/rules/messages/notices';
import { defineModel, embedded, requiredDate, requiredNumber, requiredString } from './define-model';

export interface NoticeDoc {
  _id: string;
  userId: string;
  kind: NoticeKind;
  title: string;
  body: string;
  path: string;
  /** The user whose nickname it quotes. It is deleted with their account. */
  namedUserId?: string;
  /** A user gets one notice with this key, however often it is sent. */
  key?: string;
  createdAt: Date;
  readAt?: Date;
  /** There while the notice has yet to be pushed to the user's devices. */
  push?: { dueAt: Date; expiresAt: Date; attempts: number };
}

const schema = new Schema<NoticeDoc>({
  userId: requiredString,
  kind: requiredString,
  title: requiredString,
  body: String,
  path: requiredString,
  namedUserId: String,
  key: String,
  createdAt: requiredDate,
  readAt: Date,
  push: embedded({ dueAt: requiredDate, expiresAt: requiredDate, attempts: requiredNumber }),
});
schema.index({ userId: 1, createdAt: 1, _id: 1 });
schema.index({ key: 1, userId: 1 }, { unique: true, partialFilterExpression: { key: { $exists: true } } });
schema.index({ namedUserId: 1 }, { sparse: true });
schema.index({ 'push.dueAt': 1 }, { sparse: true });
schema.index({ createdAt: 1 }, { expireAfterSeconds: 365 * 24 * 60 * 60 });

export const Notice = defineModel('Notice', schema, { collection: 'notices' });
