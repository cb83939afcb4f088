import { keptSecret } from '@/cli/app-secret';
import { writeBackup } from '@/cli/backup/write-backup';
import { settleForMaintenance, withExistingDatabase } from '@/cli/database/maintenance';
import { print } from '@/cli/terminal';
import { currentTime } from '@/lib/platform/clock';

export async function backup(file: string, options: { data?: string }): Promise<void> {
  const usesKeptSecret = !process.env.APP_SECRET && !process.env.MONGODB_URI;
  const dataDir = settleForMaintenance(options.data);
  const appSecret = usesKeptSecret ? keptSecret(dataDir) : undefined;
  await withExistingDatabase(dataDir, (db) => writeBackup(db, file, { createdAt: currentTime(), appSecret }));
  print(`Backed up to ${file}.`);
}
