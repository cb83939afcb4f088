import { MongoClient } from 'mongodb';
import { MongoMemoryReplSet } from 'mongodb-memory-server-core';

// Tests move the app's clock, so the database must not expire documents by its own. And some make a command fail.
const PARAMETERS = ['ttlMonitorEnabled=false', 'enableTestCommands=1'];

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
    binary: { systemBinary: process.env.MONGOD_PATH },
    instanceOpts: [{ launchTimeout: 60_000 }],
    replSet: {
      count: 1,
      storageEngine: 'wiredTiger',
      args: PARAMETERS.flatMap((each) => ['--setParameter', each]),
    },
  });
  await stopWaitingForJournal(globalThis.testMongod.getUri());
  process.env.TEST_MONGODB_URI = globalThis.testMongod.getUri('DATABASE');
}
