import type { APIRequestContext } from '@playwright/test';
import sharp from 'sharp';
import { fixAt } from '@/tests/support/campus-builder';
import type { Campus } from './support/campus';
import { spawnCommand } from './support/command';
import { expect, test } from './support/test';

const ACCOUNT = { email: 'restored@example.edu', username: 'restored', password: 'lantern-otter-quarry-81' };

async function indexesOf(campus: Campus) {
  const collections = await campus.db().collections();
  const indexes = await Promise.all(
    collections.map(async (collection) =>
      (await collection.indexes()).map((index) => [`${collection.collectionName} ${index.name}`, index]),
    ),
  );
  return Object.fromEntries(indexes.flat());
}

async function signIn(request: APIRequestContext, { url }: Campus) {
  const { csrfToken } = await (await request.get(`${url}/api/auth/csrf`)).json();
  await request.post(`${url}/api/auth/callback/credentials`, {
    form: { ...ACCOUNT, csrfToken, json: 'true' },
  });
  return (await request.get(`${url}/api/v1/me`)).json();
}

test('a backup of the running app restores standings, pictures, indexes and sign-ins', async ({
  campus,
  startCampus,
  folder,
  request,
}) => {
  await campus.ok(undefined, 'POST', '/signups', { email: ACCOUNT.email });
  const { competition, quest, teams, path } = await campus.makeHunt({ members: 0 });
  const { code } = await campus.mailbox.waitFor(ACCOUNT.email);
  await campus.ok(undefined, 'POST', '/signups/confirm', { ...ACCOUNT, code });

  const photo = await sharp({ create: { width: 64, height: 64, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  const { photoId } = await campus.ok(
    quest.admin,
    'PUT',
    `/locations/${quest.locations[0].id}/photo?photoAlt=Teal`,
    photo,
  );
  const as = teams[1].captain;
  await campus.moveClockTo(competition.startsAt);
  const { stops } = await campus.ok(as, 'POST', `${path}/clues`);
  await campus.ok(as, 'POST', `${path}/check-ins`, {
    stopId: stops[0].id,
    fixes: [fixAt(quest.locations[0])],
  });

  const run = (...args: string[]) => spawnCommand(args, { cwd: folder }).ended;
  expect(await run('backup', 'campus.backup', '--data', campus.dataDir)).toMatchObject({ code: 0 });
  expect(await run('restore', 'campus.backup', '--data', campus.dataDir, '--replace')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('is in use'),
  });
  expect(await run('restore', 'campus.backup', '--data', '.')).toMatchObject({ code: 0 });
  const restored = await startCampus({ dataDir: folder });
  await restored.moveClockTo(campus.now());

  const standingsOf = async (app: Campus) => (await app.ok(as, 'GET', `${path}/standings`)).items;
  expect(await standingsOf(restored)).toMatchObject([{ teamId: teams[1].id, score: 150 }, { score: 0 }]);
  expect(await standingsOf(restored)).toEqual(await standingsOf(campus));

  const pictureOf = async (app: Campus) =>
    Buffer.from(await (await app.request('GET', `/pictures/${photoId}`, { as })).arrayBuffer());
  expect(await sharp(await pictureOf(restored)).metadata()).toMatchObject({ width: 64 });
  expect(await pictureOf(restored)).toEqual(await pictureOf(campus));

  expect(await indexesOf(restored)).toEqual(await indexesOf(campus));
  expect(await signIn(request, restored)).toMatchObject({ email: ACCOUNT.email });
  expect(restored.secret).toBe(campus.secret);
});
