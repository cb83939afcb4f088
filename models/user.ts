import { Schema } from 'mongoose';
import { defineModel, embedded, offByDefault, requiredDate, requiredString } from './define-model';

export interface UserDoc {
  _id: string;
  /** Proved, and in lower case. A walk-up has none. */
  email?: string;
  username?: string;
  /** The username in lower case, which is what must be unique. */
  usernameKey?: string;
  /** What others see. It starts as the username. */
  nickname: string;
  passwordHash?: string;
  /** Who the campus's single sign-on says this is. It outlasts a change of address there. */
  oidc?: { issuer: string; subject: string };
  pictureId?: string;
  isAdmin: boolean;
  /** Raised on all admins when one is removed, so that two who remove each other conflict. */
  adminVersion?: number;
  /** A sign-in token carries this. Raising it ends every sign-in and stream of the user. */
  sessionVersion: number;
  /** Until its address is proved: the one competition this user may play, and the address as a mere label. */
  walkUp?: { competitionId: string; email: string };
  bannedAt?: Date;
  createdAt: Date;
  lastSeenAt?: Date;
}

const schema = new Schema<UserDoc>({
  email: String,
  username: String,
  usernameKey: String,
  nickname: requiredString,
  passwordHash: String,
  oidc: embedded({ issuer: requiredString, subject: requiredString }),
  pictureId: String,
  isAdmin: offByDefault,
  adminVersion: Number,
  sessionVersion: { type: Number, default: 0 },
  walkUp: embedded({ competitionId: requiredString, email: requiredString }),
  bannedAt: Date,
  createdAt: requiredDate,
  lastSeenAt: Date,
});
schema.index({ email: 1 }, { unique: true, sparse: true });
schema.index({ usernameKey: 1 }, { unique: true, sparse: true });
schema.index({ 'oidc.subject': 1, 'oidc.issuer': 1 }, { unique: true, sparse: true });
schema.index({ createdAt: 1, _id: 1 });
schema.index({ 'walkUp.competitionId': 1 }, { sparse: true });
schema.index({ isAdmin: 1 }, { partialFilterExpression: { isAdmin: true } });

export const User = defineModel('User', schema, { collection: 'users', watched: true });
