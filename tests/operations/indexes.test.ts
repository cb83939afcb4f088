import { readFileSync } from 'node:fs';
import { database } from '@/lib/platform/database';
import { hashPassword } from '@/lib/platform/passwords';
import { checkPassword } from '@/lib/server/accounts/check-password';
import { JOBS } from '@/lib/server/start-services';
import { ALL_MODELS } from '@/models/all';
import { mission, startMissions } from '../play/missions/missions';
import { startHunt } from '../play/playing';
import { makeUser, ok } from '../support/api';
import { configure, withDatabase } from '../support/database';
import { listen } from '../support/stream';
import { picture } from '@/tests/games/picture';

// A query under way brings a dropped profile back, and nothing can empty one. So it stays, in a database of its own.
configure({ mongodbUri: process.env.TEST_MONGODB_URI.replace('DATABASE', 'profiled') });
withDatabase();
beforeAll(() => database().createCollection('system.profile', { capped: true, size: 32 * 2 ** 20 }));

/** What MongoDB's profiler saw of the queries that `work` made on the app's collections. */
async function queriesOf(work) {
  const db = database();
  const namespaces = ALL_MODELS.map(({ collection }) => `${db.databaseName}.${collection.name}`);
  const { localTime } = await db.command({ hello: 1 });
  await db.command({ profile: 2 });
  await work().finally(() => db.command({ profile: 0 }));
  return db
    .collection('system.profile')
    .find({ ns: { $in: namespaces }, planSummary: { $exists: true }, ts: { $gte: localTime } })
    .toArray();
}

const scansAmong = (queries) =>
  queries
    .filter(({ planSummary }) => planSummary.includes('COLLSCAN'))
    .map(({ ns, command }) => ({ ns, command }));

test('the profiler notices a query with no index', async () => {
  const queries = await queriesOf(() => database().collection('users').findOne({ nickname: 'Otter' }));
  expect(scansAmong(queries)).toHaveLength(1);
});

test('every query of a hunt day uses an index', async () => {
  const password = 'lantern-otter-quarry-81';
  const { email } = await makeUser({ passwordHash: await hashPassword(password) });

  const queries = await queriesOf(async () => {
    const stops = [{ hints: ['Look up.'] }, {}, {}];
    const hunt = await startHunt({ quest: { guidance: 'riddle', stops } });
    const { path, huntMaster, captain, player, rival, teams } = hunt;
    const runJobs = async () => {
      for (const job of JOBS) await job.run(new Date());
    };
    hunt.goTo(-600);
    await runJobs();
    await checkPassword({ email, password });
    const { url } = await ok(huntMaster, 'PUT', `${path}/big-screen/link`);
    const streams = [
      await listen(`${path}/events`, player),
      await listen(`/boards/${url.split('/').at(-1)}/events`),
    ];
    for (const page of ['', '/participation']) await ok(player, 'GET', path + page);

    hunt.goTo(1);
    await hunt.open(captain);
    await ok(player, 'POST', `${path}/hints`, { stopId: hunt.stops[0].id });
    const verdicts = [
      await hunt.checkIn(player, 0, 100),
      await hunt.checkIn(player, 0, 100, { code: 'WRONG' }),
      await hunt.checkIn(player, 0),
      await hunt.openAndFind(rival, 0),
    ].map(({ body }) => body.verdict);
    expect(verdicts).toEqual(['away', 'away', 'here', 'here']);
    await hunt.open(captain);
    await ok(captain, 'POST', `${path}/appeals`, { stopId: hunt.stops[1].id });
    await ok(huntMaster, 'POST', `${path}/announcements`, { text: 'Water is by the library.' });

    for (const view of ['play', 'standings', 'announcements']) await hunt.read(player, view);
    for (const view of ['', '/attention', '/teams', `/teams/${teams[0].id}`])
      await hunt.read(huntMaster, `control${view}`);
    await Promise.all(streams.map((stream) => stream.close()));
    hunt.goTo(3 * 3600);
    await runJobs();
    await hunt.read(player, 'results');
  });

  expect(scansAmong(queries)).toEqual([]);
  expect(queries.map(({ ns }) => ns.split('.')[1])).toEqual(
    expect.arrayContaining(['users', 'competitionTeams', 'checkIns', 'attemptCounts', 'notices', 'mails']),
  );
});

test('every query of missions uses an index', async () => {
  const hunt = await startMissions([mission('a', 'photo'), mission('b', 'video')], {
    quest: { distinctPhotos: true },
  });
  const queries = await queriesOf(async () => {
    const sent = await hunt.send('a', await picture());
    await hunt.host('PUT', 'desks/by-the-window', { count: 5 });
    await hunt.review(sent);
    await hunt.host('POST', 'submissions/reopenings', { ids: [sent.body.id] });
    await hunt.host('GET', 'answers');
    await hunt.send('b', readFileSync('tests/fixtures/videos/android.mp4'));
    await hunt.listed();
    for (const query of ['', '?status=pending', '?toReview=true'])
      await hunt.host('GET', `submissions${query}`);
  });
  expect(scansAmong(queries)).toEqual([]);
  expect(queries.map(({ ns }) => ns.split('.')[1])).toContain('submissions');
});
