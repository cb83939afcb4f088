import { DAY_MS, HOUR_MS } from '@/lib/rules/time';
import { call, makeAdmin, makeUser } from '../support/api';
import { setClock } from '../support/clock';
import { withDatabase } from '../support/database';
import { listen } from '../support/stream';

withDatabase();

async function answer(status, as, route, body) {
  const [method, path] = route.split(' ');
  const got = await call(method, path, { as, body });
  expect([route, got.status]).toEqual([route, status]);
  return got.body ?? got.text;
}

test('a program plays a whole hunt with the core routes and their required fields alone', async () => {
  const now = Date.now();
  setClock(now);
  const at = (ms) => new Date(now + ms).toISOString();
  const [admin, host, captain, player] = await Promise.all([makeAdmin(), makeUser(), makeUser(), makeUser()]);

  const place = { name: 'Pond', clue: 'Ducks', coordinates: '40.35, -94.88' };
  const location = await answer(201, admin, 'POST /locations', place);
  expect(location).toMatchObject({ number: 'L1001', lat: 40.35, lon: -94.88 });
  const stops = [{ locationId: location.id }];
  const quest = await answer(201, host, 'POST /quests', { name: 'Ducks', difficulty: 'hard', stops });
  const plan = {
    name: 'Hunt',
    startsAt: at(7 * DAY_MS),
    endsAt: at(7 * DAY_MS + HOUR_MS),
    questIds: [quest.id],
  };
  const { id: competitionId } = await answer(201, host, 'POST /competitions', plan);
  const path = `/competitions/${competitionId}`;

  const { id: teamId } = await answer(201, captain, 'POST /teams', { name: 'Owls' });
  const sent = await answer(201, captain, `POST /teams/${teamId}/invitations`, {
    emails: `${player.email}, oops@`,
  });
  expect(sent).toMatchObject({ items: [{ status: 'pending' }], problems: [{ entry: 'oops@' }] });
  await answer(201, host, `POST ${path}/invitations`, { teamIds: [teamId] });
  for (const [user, expected] of [
    [player, { kind: 'team', teamId, expiresAt: at(72 * HOUR_MS) }],
    [captain, { kind: 'competition', teamId, competitionId, expiresAt: at(6 * DAY_MS) }],
  ]) {
    const [{ id }] = (await answer(200, user, 'GET /invitations?cursor=')).items;
    expect(
      await answer(200, user, `POST /${expected.kind}-invitations/${id}/answer`, { accept: true }),
    ).toMatchObject({
      ...expected,
      status: 'accepted',
    });
  }

  expect(await answer(200, player, `GET ${path}/play`)).toMatchObject({
    serverTime: at(0),
    score: 0,
    stops: [],
  });
  await answer(409, player, `POST ${path}/clues`);
  setClock(plan.startsAt);
  const [stop] = (await answer(200, player, `POST ${path}/clues`)).stops;
  expect(stop).toMatchObject({ status: 'open', clue: 'Ducks', deadline: at(7 * DAY_MS + HOUR_MS / 4) });
  const checkIn = (status, proof) =>
    answer(status, captain, `POST ${path}/check-ins`, { stopId: stop.id, ...proof });
  const fixes = [{ lat: 40.35, lon: -94.88, accuracyM: 5, ageMs: 0 }];
  expect((await checkIn(200, { code: 'WRONG' })).verdict).toBe('away');
  expect(await checkIn(200, { fixes })).toMatchObject({ verdict: 'here', run: { score: 350 } });

  expect((await answer(200, player, `GET ${path}/standings?cursor=`)).items).toMatchObject([
    { rank: 1, teamId, name: 'Owls', score: 350 },
  ]);
  expect(await answer(200, host, `GET ${path}/results.csv`)).toMatch(/^\uFEFFrank,.*\r\n1,Owls,350,/);
  const stream = await listen(`${path}/events`, player);
  await answer(201, host, `POST ${path}/announcements`, { text: 'Well done' });
  for (const name of ['competition', 'run', 'standings', 'announcement']) {
    expect((await stream.next(name)).serverTime).toBe(plan.startsAt);
  }
  await stream.close();
  setClock(plan.endsAt);
  await checkIn(409, { fixes });
});
