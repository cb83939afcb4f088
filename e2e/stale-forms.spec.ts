import type { Page } from '@playwright/test';
import { HOUR_MS } from '@/lib/rules/time';
import { button, field, fill, heading, tap } from './support/controls';
import { expectAccessible } from './support/looks';
import { expect, test } from './support/test';

const conflict = (page: Page) =>
  page.getByRole('status').filter({ hasText: 'changed while you had it open' });
const PLACE = { name: 'Sundial', clue: 'It tells the time.', coordinates: '40.352, -94.8825' };

async function open(page: Page, path: string, saveButton: string): Promise<void> {
  await page.goto(path);
  await expect(button(page, saveButton)).toBeEnabled();
}

test('an old settings page does not undo a reschedule', async ({ campus, laptop }) => {
  const { competition, huntMaster, path } = await campus.makeHunt({ teams: 0 });
  const page = await laptop(huntMaster);
  await open(page, `${path}/edit`, 'Save changes');
  const later = (time: string) => new Date(Date.parse(time) + 3 * HOUR_MS).toISOString();
  const moved = { startsAt: later(competition.startsAt), endsAt: later(competition.endsAt) };
  await campus.ok(huntMaster, 'PATCH', path, moved);
  // Naming staff reads the page's data again, but its fields still show the old times.
  const helper = await campus.makeUser();
  await page.getByLabel(/username/i).fill(helper.username);
  await page.getByLabel(/username/i).press('Enter');
  await expect(page.getByRole('listitem').filter({ hasText: helper.nickname })).toBeVisible();

  await fill(page, 'Name', 'Welcome week');
  await tap(page, 'Save changes');
  await expect(conflict(page).getByRole('term')).toHaveText(['When']);
  await expect(field(page, 'Name')).toHaveValue('Welcome week');
  await tap(page, 'Save again');
  await expect(heading(page, 'Welcome week')).toBeVisible();
  expect(await campus.ok(huntMaster, 'GET', path)).toMatchObject(moved);
});

test("a location form shows a colleague's changes, and asks where both made one", async ({
  campus,
  phone,
}) => {
  const admin = await campus.makeAdmin();
  const path = `/locations/${(await campus.ok(admin, 'POST', '/locations', PLACE)).id}`;
  const page = await phone(admin);
  await open(page, `${path}/edit`, 'Save location');
  await campus.ok(admin, 'PUT', path, {
    ...PLACE,
    name: 'Old Sundial',
    clue: 'It needs the sun.',
    story: 'Cast in bronze.',
  });
  await fill(page, 'Name', 'The Sundial');
  await fill(page, 'Stock clue', 'A clock with no hands.');
  await tap(page, 'Save location');
  await expect(conflict(page).getByRole('term')).toHaveText(['Name', 'Stock clue', 'Story']);
  await expect(conflict(page)).toContainText('It needs the sun.');
  await expectAccessible(page);
  await page.getByText('Keep theirs').first().click();
  await tap(page, 'Save again');
  await expect(page).toHaveURL(path);
  expect(await campus.ok(admin, 'GET', path)).toMatchObject({
    name: 'Old Sundial',
    clue: 'A clock with no hands.',
    story: 'Cast in bronze.',
  });
});

test('Approve does not accept a proposal that has changed since it was read', async ({ campus, laptop }) => {
  const [admin, student] = [await campus.makeAdmin(), await campus.makeUser()];
  const path = `/locations/${(await campus.ok(student, 'POST', '/locations/proposals', PLACE)).id}`;
  const page = await laptop(admin);
  await open(page, path, 'Approve');
  await campus.ok(student, 'PUT', path, { ...PLACE, name: 'Library roof' });
  await tap(page, 'Approve');
  await expect(conflict(page)).toContainText('Library roof');
  await expect(heading(page, 'Library roof')).toBeVisible();
  expect((await campus.ok(admin, 'GET', path)).status).toBe('proposed');
  await tap(page, 'Give the same answer');
  await expect.poll(async () => (await campus.ok(admin, 'GET', path)).status).toBe('approved');
});

test('teams, decks, quests, accounts and the settings merge in the same way', async ({
  emptyCampus,
  laptop,
}) => {
  const campus = await emptyCampus();
  const admin = await campus.makeAdmin();
  const cards = [...'abcdefghijkl'].map((term) => ({ term, definition: `The letter ${term}` }));
  const [team, user, quest] = [await campus.makeTeam(), await campus.makeUser(), await campus.makeQuest()];
  const deck = await campus.ok(admin, 'POST', '/decks', { name: 'Letters', cards });
  const stops = quest.locations.slice(1).map(({ id }) => ({ locationId: id }));
  let page: Page;

  for (const [form, label, save, method, path, theirs, shown] of [
    [
      `/teams/${team.id}/settings`,
      'Team name',
      'Save changes',
      'PATCH',
      `/teams/${team.id}`,
      { captainLeads: true },
      'Only the captain',
    ],
    [
      `/decks/${deck.id}/edit`,
      'Name',
      'Save deck',
      'PUT',
      `/decks/${deck.id}`,
      { name: 'Letters', cards: cards.slice(1) },
      'a - The letter a',
    ],
    [
      `/quests/${quest.id}/edit`,
      'Name',
      'Save quest',
      'PUT',
      `/quests/${quest.id}`,
      { name: quest.name, difficulty: 'hard', stops },
      quest.locations[0].name,
    ],
    [
      `/admin/users/${user.id}`,
      'Nickname',
      'Save account',
      'PATCH',
      `/users/${user.id}`,
      { email: 'moved@example.edu' },
      'moved@example.edu',
    ],
    ['/admin/settings', 'School name', 'Save settings', 'PATCH', '/settings', { units: 'metres' }, 'metres'],
  ] as const) {
    // Its own, since the last form's page may still be refreshing, which would cancel a move to this one.
    page = await laptop(admin);
    await open(page, form, save);
    const { revision, updatedAt, ...before } = await campus.ok(admin, method, path, theirs);
    await fill(page, label, 'Mine');
    await tap(page, save);
    await expect(conflict(page)).toContainText(shown);
    await tap(page, 'Save again');
    await expect
      .poll(() => campus.ok(admin, 'GET', path))
      .toMatchObject({ ...before, [label === 'Nickname' ? 'nickname' : 'name']: 'Mine' });
    await expect(conflict(page)).toBeHidden();
  }
  await expect(page.getByRole('radio', { name: 'Metres' })).toBeChecked();
});

test('End follows a Start that is typed digit by digit, and Short notice stays ticked', async ({
  campus,
  laptop,
}) => {
  const page = await laptop(await campus.makeUser(), { locale: 'en-US' });
  await open(page, '/competitions/new', 'Schedule competition');
  await field(page, 'Start').focus();
  await page.keyboard.type('03052042');
  await page.keyboard.press('Tab');
  await page.keyboard.type('0905A');
  await expect(field(page, 'Start')).toHaveValue('2042-03-05T09:05');
  await expect(field(page, 'End')).toHaveValue('2042-03-05T11:05');
  await expect(field(page, 'Short notice')).not.toBeChecked();

  await page.getByText('Short notice', { exact: true }).click();
  await fill(page, 'Start', '2042-04-01T10:00');
  await expect(field(page, 'End')).toHaveValue('2042-04-01T12:00');
  await expect(field(page, 'Short notice')).toBeChecked();
});
