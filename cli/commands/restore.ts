import { keepSecret } from '@/cli/app-secret';
import { checkBackup } from '@/cli/backup/check-backup';
import { restoreBackup } from '@/cli/backup/restore-backup';
import { settleForMaintenance } from '@/cli/database/maintenance';
import { withDatabase } from '@/cli/database/with-database';
import { createDataFolder } from '@/cli/environment';
import { print, say } from '@/cli/terminal';

export async function restore(file: string, options: { data?: string; replace?: boolean }): Promise<void> {
  say(`Checking ${file}.`);
  const { createdAt, appSecret } = await checkBackup(file);

  const isEmbedded = !process.env.MONGODB_URI;
  const dataDir = settleForMaintenance(options.data);
  if (isEmbedded) createDataFolder(dataDir);
  await withDatabase(dataDir, 'refuse', async (db) => {
    await restoreBackup(db, file, options);
    if (isEmbedded && appSecret) keepSecret(dataDir, appSecret);
  });
  print(`Restored the backup of ${createdAt.toISOString()}.`);
}
