import type { Settings } from '@/lib/schemas/school';
import type { Actor } from '@/lib/server/actors/actor';
import { requireAccess } from '@/lib/server/actors/require-access';
import { recordAudit } from '@/lib/server/audit/record-audit';
import { SchoolSettings, SETTINGS_ID } from '@/models/settings';
import { readSettings } from './read-settings';

/** What is left out stays as it is. */
export async function changeSettings(actor: Actor, change: Partial<Settings>, now: Date): Promise<Settings> {
  requireAccess(actor, 'admin');
  await SchoolSettings.updateOne({ _id: SETTINGS_ID }, change, { upsert: true });
  const settings = await readSettings();
  await recordAudit(actor, 'settings.changed', { name: settings.name }, now);
  return settings;
}
