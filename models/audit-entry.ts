import { Schema } from 'mongoose';
import { defineModel, requiredDate, requiredString } from './define-model';

export interface AuditEntryDoc {
  _id: string;
  at: Date;
  adminId: string;
  /** Kept even when the admin's account is deleted, so that leaving is no way to disown a deed. */
  adminName: string;
  /** Such as `team.deleted`. */
  action: string;
  subjectId?: string;
  /** The subject's name at the time, since it may be gone by the time that anyone reads this. A deleted user's is erased. */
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
schema.index({ subjectId: 1 });

export const AuditEntry = defineModel('AuditEntry', schema, { collection: 'auditEntries' });
