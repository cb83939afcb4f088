import { existsSync } from 'node:fs';
import path from 'node:path';
import { MongoClient } from 'mongodb';
import { MongoMemoryReplSet } from 'mongodb-memory-server-core';

const onPath = () =>
  process.env.PATH.split(path.delimiter)
    .map((folder) => path.join(folder, 'mongod'))
    .find(existsSync);

/** This server is never crashed, so a write need not wait for the disk. */
async function stopWaitingForJournal(uri) {
  const client = new MongoClient(uri);
  const admin = client.db('admin');
  const { config } = await admin.command({ replSetGetConfig: 1 });
  await admin.command({
    replSetReconfig: { ...config, version: config.version + 1, writeConcernMajorityJournalDefault: false },
  });
  await client.close();
}

/** One real replica set for the run. Each jest worker gets a database of its own in it. */
export default async function startMongod() {
  process.env.MONGOMS_SYSTEM_BINARY_VERSION_CHECK = 'false';
  globalThis.testMongod = await MongoMemoryReplSet.create({
    binary: { systemBinary: process.env.MONGOD_PATH || onPath() },
    instanceOpts: [{ launchTimeout: 60_000 }],
    // Tests move the app's clock, so the database must not expire documents by its own.
    replSet: { count: 1, storageEngine: 'wiredTiger', args: ['--setParameter', 'ttlMonitorEnabled=false'] },
  });
  await stopWaitingForJournal(globalThis.testMongod.getUri());
  process.env.TEST_MONGODB_URI = globalThis.testMongod.getUri('DATABASE');
}
