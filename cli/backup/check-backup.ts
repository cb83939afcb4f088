import { BSON } from 'mongodb';
import { refuseNewerFormat } from '@/cli/format/installation';
import { latestFormat } from '@/cli/format/migrations';
import { CommandError, hasCode, messageOf } from '@/cli/terminal';
import { readBackupFile } from './backup-file';
import type { BackupHeader } from './write-backup';

async function readThrough(file: string): Promise<BackupHeader> {
  let header: BackupHeader | undefined;
  for await (const { kind, bson } of readBackupFile(file)) {
    const content = BSON.deserialize(bson);
    if (kind === 'header') header = content as BackupHeader;
  }
  if (!header) throw new Error('it has no header');
  return header;
}

/** Reads the whole file, and refuses it unless every byte is sound and this release can use it. */
export async function checkBackup(file: string): Promise<BackupHeader> {
  const header = await readThrough(file).catch((error: unknown) => {
    throw new CommandError(
      hasCode(error, 'ENOENT', 'EACCES', 'EISDIR')
        ? `${file} cannot be read: ${messageOf(error)}`
        : `${file} is damaged, or is not a Campus Hunt backup (${messageOf(error)}). Nothing was changed.`,
    );
  });
  refuseNewerFormat('This backup', header.formatVersion, latestFormat());
  return header;
}
