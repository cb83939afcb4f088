import { Schema } from 'mongoose';
import { defineModel, requiredDate, requiredString } from './define-model';

export interface AuditEntryDoc {
  _id: string;
  at: Date;
  adminId: string;
  /** Kept even when the admin's account is deleted. */
  adminName: string;
  /** Such as `team.deleted`. */
  action: string;
  subjectId?: string;
  /** The subject's name at the time, since it may be gone by the time that anyone reads this. */
  subjectName: string;
}

const schema = new Schema<AuditEntryDoc>({
  at: requiredDate,
  adminId: requiredString,
  adminName: requiredString,
  action: requiredString,
  subjectId: String,
  subjectName: requiredString,
});
schema.index({ at: 1, _id: 1 });

export const AuditEntry = defineModel('AuditEntry', schema, { collection: 'auditEntries' });
