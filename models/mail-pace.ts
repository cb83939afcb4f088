import { Schema } from 'mongoose';
import { defineModel, requiredString } from './define-model';

export const MAIL_PACE_ID = 'smtp';

/** One document, which every process that sends mail shares. */
export interface MailPaceDoc {
  _id: string;
  /** When the latest mails went out, newest first. */
  recent: Date[];
}

const schema = new Schema<MailPaceDoc>({ _id: requiredString, recent: [Date] });

export const MailPace = defineModel('MailPace', schema, { collection: 'mailPace' });
