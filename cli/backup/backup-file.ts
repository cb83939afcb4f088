import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { BSON, type Document } from 'mongodb';

/*
 * A backup is one gzip stream, whose checksum covers all of it. Inside are SIGNATURE and a run of records, each
 * a letter and a BSON document: a header, then each collection followed by its documents, then an end.
 */
const SIGNATURE = Buffer.from('Campus Hunt backup 1\n');
const LETTERS = { header: 'H', collection: 'C', document: 'D', end: 'E' } as const;
const PREFIX_BYTES = 5;
const LARGEST_RECORD_BYTES = 17 * 1024 * 1024;

export type RecordKind = keyof typeof LETTERS;

export interface BackupRecord {
  kind: RecordKind;
  bson: Uint8Array;
}

export function record(kind: RecordKind, content: Document): BackupRecord {
  return { kind, bson: BSON.serialize(content, { ignoreUndefined: true }) };
}

/** The file appears whole or not at all. Only its owner can read it, since it holds password hashes. */
export async function writeBackupFile(file: string, records: AsyncIterable<BackupRecord>): Promise<void> {
  async function* bytes(): AsyncGenerator<Uint8Array> {
    yield SIGNATURE;
    for await (const { kind, bson } of records) yield Buffer.concat([Buffer.from(LETTERS[kind]), bson]);
  }
  const partial = `${file}.${process.pid}.partial`;
  try {
    await pipeline(bytes, createGzip(), createWriteStream(partial, { mode: 0o600, flush: true }));
    await rename(partial, file);
  } finally {
    await rm(partial, { force: true });
  }
}

/** The record that `bytes` begins with, or nothing if it has not all arrived. */
function firstRecord(bytes: Buffer): BackupRecord | undefined {
  if (bytes.length < PREFIX_BYTES) return undefined;
  const letter = bytes.toString('latin1', 0, 1);
  const kind = (Object.keys(LETTERS) as RecordKind[]).find((name) => LETTERS[name] === letter);
  const length = bytes.readInt32LE(1);
  if (!kind || length < PREFIX_BYTES || length > LARGEST_RECORD_BYTES) throw new Error('a record is damaged');
  return bytes.length > length ? { kind, bson: bytes.subarray(1, 1 + length) } : undefined;
}

/** Throws, at the latest after the last record, if the file is not exactly as it was written. */
export async function* readBackupFile(file: string): AsyncGenerator<BackupRecord> {
  const unpacked = createGunzip({ chunkSize: 256 * 1024 });
  // A failure reaches the loop below, through `unpacked`.
  pipeline(createReadStream(file), unpacked).catch(() => undefined);

  let pending = Buffer.alloc(0);
  let isSigned = false;
  let last: RecordKind | undefined;
  for await (const chunk of unpacked) {
    pending = Buffer.concat([pending, chunk]);
    if (!isSigned) {
      if (pending.length < SIGNATURE.length) continue;
      if (!SIGNATURE.equals(pending.subarray(0, SIGNATURE.length)))
        throw new Error('it is some other kind of file');
      pending = pending.subarray(SIGNATURE.length);
      isSigned = true;
    }
    for (let next = firstRecord(pending); next; next = firstRecord(pending)) {
      pending = pending.subarray(1 + next.bson.length);
      last = next.kind;
      yield next;
    }
  }
  if (last !== 'end' || pending.length > 0) throw new Error('it ends too early');
}
