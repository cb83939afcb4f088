import { button, heading } from './support/controls';
import { expectAccessible } from './support/looks';
import { expect, test } from './support/test';

test('times are the campus’s own across a daylight-saving change, wherever the viewer is', async ({
  emptyCampus,
  laptop,
  phone,
}) => {
  const campus = await emptyCampus();
  await campus.ok(await campus.makeAdmin(), 'PATCH', '/settings', { timeZone: 'America/Chicago' });
  const quest = await campus.makeQuest();
  const page = await laptop(await campus.makeUser(), { campus, timezoneId: 'Asia/Tokyo' });
  await page.goto('/competitions/new');
  await button(page, `Add ${quest.name}`).click();
  await page.getByLabel('Name', { exact: true }).fill('Night owls');
  const start = page.getByLabel('Start', { exact: true });

  await start.fill('2042-03-09T02:30');
  await expect(start).toHaveAccessibleDescription(/skip this time, so it becomes 3:30\sAM CDT/);
  await start.fill('2042-11-02T01:30');
  await page.getByText(/^First, 1:30\sAM CDT$/).click();
  await page.getByLabel('End', { exact: true }).fill('2042-11-02T03:30');
  await expect(page.getByText('Lasts 3 hours')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Schedule competition').click();
  await expect(page).toHaveURL(/\/competitions\/\w{24}\/teams$/);

  const path = new URL(page.url()).pathname.replace(/\/teams$/, '');
  const viewer = await campus.makeUser();
  expect(await campus.ok(viewer, 'GET', path)).toMatchObject({
    startsAt: '2042-11-02T06:30:00.000Z',
    endsAt: '2042-11-02T09:30:00.000Z',
  });
  for (const timezoneId of ['Europe/Berlin', 'Pacific/Auckland']) {
    const abroad = await phone(viewer, { campus, timezoneId });
    await abroad.goto(path);
    await expect(abroad.getByRole('definition').nth(0)).toHaveText(/Nov 2.*1:30\sAM CDT/);
    await expect(abroad.getByRole('definition').nth(1)).toHaveText(/Nov 2.*3:30\sAM CST/);
  }
});

test('a quick hunt fills with walk-ups and starts at a press', async ({ campus, phone }) => {
  const quest = await campus.makeQuest();
  const page = await phone(await campus.makeUser());
  await page.goto(`/competitions/quick?questId=${quest.id}`);
  await page.getByText('30 min').click();
  await expectAccessible(page);
  await button(page, 'Get the QR code').click();
  await expect(page.getByRole('img', { name: 'QR code to join this competition' })).toBeVisible();
  await expectAccessible(page);

  const student = await phone();
  await student.goto(`/walk-up/${await page.getByText(/^\w{4}-\w{4}$/).innerText()}`);
  await student.getByLabel('Email address').fill('walker@example.edu');
  await student.getByLabel('Nickname').fill('Walker');
  await student.locator('main button[type=submit]').click();
  await expect(heading(student, 'The hunt starts in')).toBeVisible();
  await expect(page.getByRole('main')).toContainText('1 player');

  await button(page, 'Start now').click();
  await button(page, 'Start the hunt').click();
  await expect(heading(student, 'The hunt is on!')).toBeVisible();
  await expect(page).toHaveURL(/\/control$/);
  const { startsAt, endsAt } = await (
    await page.request.get(page.url().replace(/\/(competitions.*)\/control$/, '/api/v1/$1'))
  ).json();
  expect(Date.parse(endsAt) - Date.parse(startsAt)).toBe(30 * 60_000);
});

test('a hunt master names staff, duplicates a competition and calls it off', async ({ campus, laptop }) => {
  const { competition, huntMaster, path, quest } = await campus.makeHunt({ teams: 1, members: 0 });
  const helper = await campus.makeUser();
  const page = await laptop(huntMaster);
  await page.goto(path);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Settings and staff' }).click();
  await page.getByLabel('Their username').fill(helper.username.toUpperCase());
  await button(page, 'Name as staff').click();
  await expect(button(page, `Remove ${helper.nickname}`)).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Duplicate' }).click();
  await expect(heading(page, 'Schedule a competition')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Chosen quests' })).toContainText(quest.name);
  await page.goBack();
  await button(page, 'Cancel').click();
  await expect(page.getByRole('dialog')).toContainText('1 team');
  await button(page, 'Cancel competition').click();
  await expect(heading(page, 'This competition was cancelled')).toBeVisible();

  await page.goto(`/competitions?when=past&q=${competition.name}`);
  await expect(page.getByRole('link', { name: competition.name })).toContainText('Cancelled');
  await expectAccessible(page);
});
