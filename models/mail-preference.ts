import { Schema } from 'mongoose';
import type { MailTopic } from '@/lib/rules/messages/notices';
import { defineModel, requiredString } from './define-model';

/** Kept by address, so that someone with no account can unsubscribe too. */
export interface MailPreferenceDoc {
  _id: string;
  email: string;
  mutedTopics: MailTopic[];
}

const schema = new Schema<MailPreferenceDoc>({ email: requiredString, mutedTopics: [String] });
schema.index({ email: 1 }, { unique: true });

export const MailPreference = defineModel('MailPreference', schema, { collection: 'mailPreferences' });
