import { HILL, spot } from '../tests/school/paths/maps';
import { fixAt } from '../tests/support/campus-builder';
import { button, field, heading } from './support/controls';
import { standAt } from './support/devices';
import { expectAccessible } from './support/looks';
import { openFirstClue, startedHunt } from './support/playing';
import { expect, test } from './support/test';

test('walks follow the map, in the editor and round steps in play', async ({ emptyCampus, phone }) => {
  const campus = await emptyCampus();
  const admin = await campus.makeAdmin();
  await campus.ok(admin, 'PATCH', '/settings', { units: 'metres' });
  const desk = await phone(admin, { viewport: { width: 1280, height: 800 } });
  await desk.goto('/admin/map');
  await desk
    .locator('input[type=file]')
    .setInputFiles({ name: 'hill.json', mimeType: 'application/json', buffer: HILL });
  await button(desk, 'Upload map').click();
  await expect(desk.getByText('Walks follow 1 km of paths')).toBeVisible();

  const stops = ['Gate', 'Hall', 'Tower'].map((name) => ({ location: { name } }));
  const hunt = await startedHunt(campus, { quest: { admin, stops } });
  await desk.goto('/quests/new');
  await field(desk, 'Name').fill('Up the hill');
  await button(desk, 'Add stops').click();
  for (const name of ['Gate', 'Hall', 'Tower']) await button(desk, `Add ${name}`).click();
  await button(desk, 'Done').click();
  await expect(desk.getByText('3 stops · 500 m · 8 minutes along the paths')).toBeVisible();
  await expect(desk.getByRole('list', { name: 'Warnings' })).toContainText(
    'no step-free way from stop 2 to stop 3',
  );
  await button(desk, 'Edit stop 2: Hall').click();
  await field(desk, 'Time limit in minutes').fill('5');
  await expect(desk.getByRole('list', { name: 'Warnings' })).toContainText('Stop 2 allows 5 minutes');
  await button(desk, 'Move Tower earlier').click();
  await button(desk, 'Edit stop 2: Tower').click();
  await expect(desk.getByText('Left empty, it fits the walk: 20 minutes.')).toBeVisible();
  await button(desk, 'Publish quest').click();
  await expect(heading(desk, 'Up the hill')).toBeVisible();
  const saved = await campus.ok(admin, 'GET', new URL(desk.url()).pathname);
  expect(saved.stops.map(({ timeLimitSeconds }) => timeLimitSeconds / 60)).toEqual([15, 20, 5]);
  await desk.goto(`/quests/${saved.id}/edit`);
  await button(desk, 'Edit stop 2: Tower').click();
  await expect(field(desk, 'Time limit in minutes')).toHaveValue('');

  await campus.ok(hunt.player, 'PUT', `${hunt.path}/access-request`, { moreTime: false, stepFree: true });
  await desk.goto(`${hunt.path}/teams`);
  await expect(desk.getByText('From Hall to Tower')).toBeVisible();
  await button(desk, 'Grant step-free par').click();
  await button(desk, 'Grant it').click();
  await expect(button(desk, 'Take back step-free par')).toBeVisible();
  await expectAccessible(desk);

  const player = await phone(hunt.player);
  await standAt(player, spot(0, 0));
  await player.goto(hunt.playPath);
  await button(player, 'Open the first clue').click();
  await button(player, 'Open the next clue').click();
  await expect(player.getByRole('timer', { name: 'Time left' })).toContainText('18:');
  await button(player, 'Show the way').click();
  await expect(player.getByText('It is 500 m without steps, about 8 minutes.')).toBeVisible();
  await expectAccessible(player);
  await button(player, 'Hide the way').click();
  await expect(button(player, 'Show the way')).toBeVisible();
});

test('poster scans show that a pin is wrong, and mending it lets a stranded team in', async ({
  campus,
  phone,
}) => {
  const hunt = await startedHunt(campus, { teams: 6 });
  await campus.ok(hunt.huntMaster, 'PUT', `${hunt.path}/posters`, { up: true });
  const [{ id: stopId, posterCode: code }] = (await campus.ok(hunt.huntMaster, 'GET', `${hunt.path}/posters`))
    .stops;
  for (const [index, { captain }] of hunt.teams.slice(1).entries()) {
    await campus.ok(captain, 'POST', `${hunt.path}/clues`);
    const fixes = [fixAt(spot(22 + 2 * index, 4 * Math.sin(2 * index)))];
    await campus.ok(captain, 'POST', `${hunt.path}/check-ins`, { stopId, code, fixes });
  }
  const [host, player] = await Promise.all([phone(hunt.huntMaster), phone(hunt.player)]);
  await standAt(player, spot(26, 0));
  await openFirstClue(player, hunt.playPath);

  await host.goto(`${hunt.path}/control`);
  await expect(host.getByRole('group', { name: /^Where teams stood/ })).toBeVisible();
  await expect(host.getByText('5 poster scans')).toBeVisible();
  await expectAccessible(host);
  await button(host, 'Move the pin here').click();
  await expect(host.getByText('Nothing needs you')).toBeVisible();
  await standAt(player, spot(26, 1));
  await expect(heading(player, 'Found it!')).toBeVisible();

  const admin = await phone(hunt.quest.admin);
  await admin.goto('/locations');
  await admin.getByRole('status').getByRole('link', { name: hunt.places[0].name }).click();
  await expect(heading(admin, 'A host proposed a better pin')).toBeVisible();
  await button(admin, 'Move the pin').click();
  await expect(heading(admin, 'A host proposed a better pin')).toBeHidden();
  const { lon } = await campus.ok(hunt.quest.admin, 'GET', `/locations/${hunt.places[0].id}`);
  expect(lon).toBeCloseTo(spot(26, 0).lon, 6);
});
