import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { messageOf } from '@/cli/terminal';
import { unreadable } from '@/lib/files/file-problems';
import { LIMITS } from '@/lib/rules/limits';

/** Stops one byte past the limit, which is enough for the reader to refuse the file. */
export async function readBytes(path: string): Promise<Buffer> {
  try {
    return await buffer(createReadStream(path, { end: LIMITS.importBytes }));
  } catch (error) {
    throw unreadable(`The file cannot be opened: ${messageOf(error)}`);
  }
}
