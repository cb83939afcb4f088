import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Db } from 'mongodb';
import { newSecret } from '@/cli/app-secret';
import { settleEdition } from '@/cli/environment';
import { installations, refuseNewerFormat } from '@/cli/format/installation';
import { latestFormat } from '@/cli/format/migrations';
import { CommandError } from '@/cli/terminal';
import { closeDatabase } from '@/lib/server/start-services';
import { withDatabase } from './with-database';

/** Settles the environment for a command that serves nothing, and returns the data folder. */
export function settleForMaintenance(dataOption: string | undefined): string {
  // It makes no link and signs nothing, so any address and secret will do.
  process.env.APP_URL ||= 'http://localhost';
  process.env.APP_SECRET ||= newSecret();
  return settleEdition('campus', dataOption);
}

/** Runs `work` on a database that exists already, whether or not the app is running on it. */
export async function withExistingDatabase(dataDir: string, work: (db: Db) => Promise<void>): Promise<void> {
  if (!process.env.MONGODB_URI && !existsSync(join(dataDir, 'db'))) {
    throw new CommandError(
      `There is no database in ${dataDir}. Name the data folder with --data, or set MONGODB_URI.`,
    );
  }
  await withDatabase(dataDir, 'share', work);
}

/** Runs use cases from the command line. They know only the latest format, and only `start` migrates. */
export async function withCampus(dataOption: string | undefined, work: () => Promise<void>): Promise<void> {
  await withExistingDatabase(settleForMaintenance(dataOption), async (db) => {
    const formatVersion = (await installations(db).findOne())?.formatVersion ?? 0;
    refuseNewerFormat('This database', formatVersion, latestFormat());
    if (formatVersion < latestFormat())
      throw new CommandError('Run `start` on this database first, to set it up for this release.');
    await work().finally(closeDatabase);
  });
}
