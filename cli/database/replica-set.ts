import { setTimeout as sleep } from 'node:timers/promises';
import { type Db, MongoClient } from 'mongodb';
import { LOOPBACK } from './loopback';
import { type MongodProcess, REPLICA_SET } from './mongod-process';

export function embeddedUri(port: number): string {
  return `mongodb://${LOOPBACK}:${port}/campus-hunt?directConnection=true`;
}

async function withServer<T>(port: number, work: (client: MongoClient, admin: Db) => Promise<T>): Promise<T> {
  const client = new MongoClient(embeddedUri(port), {
    serverSelectionTimeoutMS: 200,
    connectTimeoutMS: 5000,
  });
  try {
    return await work(client, client.db('admin'));
  } finally {
    await client.close();
  }
}

/** Takes the next step towards a writable one-member set on this port, and tells whether it is there. */
async function advance(client: MongoClient, admin: Db, port: number): Promise<boolean> {
  if ((await admin.command({ hello: 1 })).isWritablePrimary) return true;
  const members = [{ _id: 0, host: `${LOOPBACK}:${port}` }];
  const local = client.db('local').collection<{ members: typeof members }>('system.replset');
  const stored = await local.findOne();
  if (!stored) await admin.command({ replSetInitiate: { _id: REPLICA_SET, members } });
  else if (stored.members[0]?.host !== members[0]?.host) {
    await admin.command({ replSetReconfig: { ...stored, members }, force: true });
  }
  return false;
}

/** Waits until the server takes writes, however long recovery from a crash needs. False if it ends first. */
export async function becomesPrimary(mongod: MongodProcess, port: number): Promise<boolean> {
  while (!mongod.hasEnded()) {
    // While it starts, the server refuses connections and then commands, in many ways that all pass.
    if (await withServer(port, (client, admin) => advance(client, admin, port)).catch(() => false))
      return true;
    await sleep(50);
  }
  return false;
}

/** Asks a server that an earlier run left behind to stop, if the one on this port is using these files. */
export async function stopLeftover(port: number, dbPath: string): Promise<void> {
  await withServer(port, async (_client, admin) => {
    const { parsed } = await admin.command({ getCmdLineOpts: 1 });
    if (parsed.storage?.dbPath === dbPath) await admin.command({ shutdown: 1, force: true, timeoutSecs: 0 });
    // Nobody may be there, and a server that obeys hangs up without an answer.
  }).catch(() => undefined);
}
