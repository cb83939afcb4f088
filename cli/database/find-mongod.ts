import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { findProgram, isProgram } from '@/cli/find-program';
import { CommandError, messageOf, say } from '@/cli/terminal';

const SERIES = '8.0';
const DOWNLOAD_VERSION = '8.0.23';

function named(): string | undefined {
  const path = process.env.MONGOD_PATH;
  if (path && !isProgram(path)) throw new CommandError(`MONGOD_PATH is ${path}, which is not a program.`);
  return path ? resolve(path) : undefined;
}

function fromCondaForge(cache: string): string | undefined {
  const micromamba = findProgram('micromamba');
  if (!micromamba) return undefined;
  say(`Fetching MongoDB ${SERIES} from conda-forge. This takes about a minute, once.`);
  const prefix = join(cache, 'conda-forge');
  rmSync(prefix, { recursive: true, force: true });
  const args = [
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    prefix,
    '--override-channels',
    '--channel',
    'conda-forge',
  ];
  const { status } = spawnSync(micromamba, [...args, `mongodb=${SERIES}`], { stdio: ['ignore', 2, 2] });
  return status === 0
    ? findProgram('mongod', [join(prefix, 'bin'), join(prefix, 'Library', 'bin')])
    : undefined;
}

async function fromMongoDb(cache: string): Promise<string | undefined> {
  say(`Downloading MongoDB ${DOWNLOAD_VERSION} from mongodb.org. This happens once.`);
  try {
    const { MongoBinary } = await import('mongodb-memory-server-core');
    return await MongoBinary.getPath({ version: DOWNLOAD_VERSION, downloadDir: cache });
  } catch (error) {
    say(`The download failed: ${messageOf(error)}`);
    return undefined;
  }
}

/** The path of a MongoDB server: the one named in the settings, on PATH or fetched earlier, else one fetched now. */
export async function findMongod(): Promise<string> {
  const installed = named() ?? findProgram('mongod');
  if (installed) return installed;

  const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'campus-hunt');
  // Written last, so that an interrupted fetch is started again.
  const record = join(cache, 'mongod-path');
  const earlier = existsSync(record) ? readFileSync(record, 'utf8') : '';
  if (isProgram(earlier)) return earlier;

  mkdirSync(cache, { recursive: true });
  const fetched = fromCondaForge(cache) ?? (await fromMongoDb(cache));
  if (!fetched) {
    throw new CommandError(
      `MongoDB was not found and could not be fetched. Install MongoDB ${SERIES} ` +
        '(https://www.mongodb.com/try/download/community) and put mongod on PATH or its path in MONGOD_PATH. ' +
        'Or install micromamba, or set MONGODB_URI to a replica set that you run.',
    );
  }
  writeFileSync(record, fetched);
  return fetched;
}
