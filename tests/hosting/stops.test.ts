import { config } from '@/lib/platform/config';
import { reachM } from '@/lib/rules/play/arrival';
import { distanceM } from '@/lib/rules/position/geo';
import { outcomeOf } from '../play/playing';
import { ok } from '../support/api';
import { withDatabase } from '../support/database';
import { listen } from '../support/stream';
import { hostedHunt } from './hosting';

withDatabase();

test('a closed stop counts for no team and blocks no bonus, and reopening gives finds back', async () => {
  const { host, log, open, openAndFind, checkIn, read, stops, captain, rival, path } = await hostedHunt();
  await openAndFind(captain, 0);
  await open(rival);
  const stream = await listen(`${path}/events`, rival);

  await host('PATCH', `stops/${stops[0].id}`, { closed: true });
  await host('PATCH', `stops/${stops[0].id}`, { closed: true });
  await stream.next('run', (run) => run.stops[0].status === 'closed');
  expect((await read(captain)).score).toBe(0);
  expect(outcomeOf(await checkIn(rival, 0))).toBe('409 stop_closed');
  expect((await openAndFind(rival, 1)).body.run.score).toBe(150 + 25);

  await host('PATCH', `stops/${stops[0].id}`, { closed: false });
  expect((await read(captain)).score).toBe(150);
  expect((await read(rival)).stops[0].status).toBe('missed');
  expect(await log()).toEqual([`Closed ${stops[0].name}`, `Reopened ${stops[0].name}`]);
  await stream.close();
});

test('a corrected clue reaches the team, and leaves the quest as it was', async () => {
  const { host, attempt, open, read, stops, captain, quest } = await hostedHunt({ teams: 1, members: 0 });
  await open(captain);
  await host('PATCH', `stops/${stops[0].id}`, { clue: 'The north door' });
  expect((await read(captain)).stops[0].clue).toBe('The north door');
  expect(JSON.stringify(await ok(quest.designer, 'GET', `/quests/${quest.id}`))).toContain(quest.clues[0]);
  expect((await attempt('PATCH', `stops/${quest.id}`, { clue: 'No such stop' })).status).toBe(404);
});

test('a widened stop accepts what it refused, and its area grows around the same centre', async () => {
  const { host, open, checkIn, read, stops, captain } = await hostedHunt({
    teams: 1,
    members: 0,
    quest: { guidance: 'area' },
  });
  const before = (await open(captain)).stops[0].area;
  expect(outcomeOf(await checkIn(captain, 0, 140))).toBe('200 away');

  await host('PATCH', `stops/${stops[0].id}`, { radiusM: 150 });
  const { area } = (await read(captain)).stops[0];
  expect([area.lat, area.lon]).toEqual([before.lat, before.lon]);
  expect(area.radiusM).toBeGreaterThanOrEqual(distanceM(area, stops[0]) + reachM({ radiusM: 150 }));
  expect(outcomeOf(await checkIn(captain, 0, 140))).toBe('200 here');
});

test('a poster’s code works once posters are up, and stops when it is replaced', async () => {
  const quest = { stops: [{ proof: 'code' }, { proof: 'gps' }, {}] };
  const { host, log, open, post, stops, captain, path } = await hostedHunt({ teams: 1, members: 0, quest });
  const tryCode = async (code) =>
    (await post(captain, 'check-ins', { stopId: stops[0].id, code })).body.verdict;
  const posters = await host('GET', 'posters');
  expect(posters).toMatchObject({ up: false, gpsOnly: 1, stops: [{ number: 1 }, { number: 3 }] });
  const [{ posterCode, posterUrl }] = posters.stops;
  expect(posterUrl).toBe(`${new URL(config().appUrl).origin}${path}/play?code=${posterCode}`);

  await open(captain);
  expect(await tryCode(posterCode)).toBe('away');
  expect((await host('GET', 'control')).stopsAwaitingPosters).toBe(1);
  await host('PUT', 'posters', { up: true });
  expect((await host('GET', 'control')).stopsAwaitingPosters).toBe(0);
  const replaced = await host('POST', `stops/${stops[0].id}/code`);
  expect([await tryCode(posterCode), await tryCode(replaced.posterCode)]).toEqual(['away', 'here']);
  expect(await log()).toEqual([
    'Said that the posters are up',
    `Replaced the poster code of ${stops[0].name}`,
  ]);
});
