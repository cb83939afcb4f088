import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import type { GridFSBucket } from 'mongodb';
import mongoose from 'mongoose';
import { randomId } from './codes';
import { database } from './database';

export interface StoredFile {
  bytes: Buffer;
  contentType: string;
}

const bucket = (): GridFSBucket => new mongoose.mongo.GridFSBucket(database(), { bucketName: 'uploads' });

/** The id is random, so knowing it is what allows reading the file. */
export async function saveFile({ bytes, contentType }: StoredFile): Promise<string> {
  const id = randomId();
  const upload = bucket().openUploadStream(id, {
    id: new mongoose.Types.ObjectId(id),
    metadata: { contentType },
  });
  await pipeline([bytes], upload);
  return id;
}

export async function readFile(id: string): Promise<StoredFile | undefined> {
  const file = await bucket()
    .find({ _id: new mongoose.Types.ObjectId(id) })
    .next();
  if (!file) return undefined;
  return {
    bytes: await buffer(bucket().openDownloadStream(file._id)),
    contentType: String(file.metadata?.contentType),
  };
}

/** Does nothing when the file is already gone. */
export async function deleteFile(id: string): Promise<void> {
  const file = await bucket()
    .find({ _id: new mongoose.Types.ObjectId(id) })
    .next();
  if (file) await bucket().delete(file._id);
}
