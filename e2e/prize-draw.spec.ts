import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { TEMPLATES } from '@/lib/rules/quests/templates/registry';
import { HOUR_MS } from '@/lib/rules/time';
import { button, field, fill, heading, link, tap } from './support/controls';
import { LAPTOP } from './support/devices';
import { expectAccessible } from './support/looks';
import { expect, test } from './support/test';

async function printedPages(page: Page): Promise<number[]> {
  const counts = [];
  for (const format of ['A4', 'Letter']) {
    const margin = { top: '1cm', right: '1cm', bottom: '1cm', left: '1cm' };
    const pdf = await page.pdf({ format, margin });
    counts.push(pdf.toString('latin1').match(/\/Type\s*\/Page\b/g).length);
  }
  return counts;
}

test('a solo hunt asks its questions, and ends in a draw and a report', async ({ campus, laptop, phone }) => {
  const [admin, regular] = [await campus.makeAdmin(), await campus.makeUser({ nickname: 'Noor' })];
  const { name, rules, missions } = TEMPLATES.artWalk;
  const quest = await campus.ok(admin, 'POST', '/quests', { name, ...rules, missions, template: 'artWalk' });

  const host = await laptop(admin);
  await host.goto(`/competitions/new?questId=${quest.id}`);
  await expect(button(host, 'Schedule competition')).toBeEnabled();
  await expect(field(host, 'Name')).toHaveValue(name);
  await host.getByLabel('Allow walk-ups').check();
  await host.getByText('More options').click();
  await expect(field(host, 'Tickets')).toHaveValue('one_a_point');
  await host.getByLabel('Ask for consent to use photos').check();
  await tap(host, 'Add a question');
  await fill(host, 'Question 1', 'Hall');
  await fill(host, 'Choices, one a line (optional)', 'North\nSouth');
  await tap(host, 'Add a question');
  await fill(host, 'Question 2', 'Student number');
  await host.getByLabel('Set a bar to qualify').check();
  await fill(host, 'At least', '9');
  await expect(host.getByText('Nobody can reach the bar')).toBeVisible();
  await fill(host, 'At least', '2');
  await tap(host, 'Schedule competition');
  await expect(host).toHaveURL(/\/teams$/);
  await expect(link(host, 'Walk-up poster')).toBeVisible();
  const path = new URL(host.url()).pathname.replace(/\/teams$/, '');
  const { hosting } = await campus.ok(admin, 'POST', `${path}/start`);

  const walker = await phone();
  await walker.goto(`/walk-up/${hosting.joinCode}`);
  await walker.getByLabel(/^(Nickname|Your name)$/).fill('Ines');
  await walker.getByLabel('Email address').fill('ines@example.edu');
  await tap(walker, 'Join the hunt');
  await link(walker, 'Play').click();
  await expect(heading(walker, 'Before you play')).toBeVisible();
  await expect(walker.getByText(`Only the hunt master, ${admin.nickname}, and`)).toBeVisible();
  await walker.getByLabel('Yes, they may').check();
  await fill(walker, 'Student number', '0042');
  await expectAccessible(walker);
  await field(walker, 'Hall').selectOption('North');
  await tap(walker, 'Continue');
  await expect(walker.getByText(missions[0].title)).toBeVisible();
  await walker.goto(path);
  await expect(link(walker, 'Your answers')).toBeVisible();

  // Someone with an account is asked too, here by the lobby.
  await campus.ok(regular, 'POST', `/join-codes/${hosting.joinCode}/walk-ups`, {});
  const player = await phone(regular);
  await player.goto(path);
  await field(player, 'Hall').selectOption('South');
  await fill(player, 'Student number', '0077');
  await field(player, 'No').check();
  await tap(player, 'Continue');
  await link(player, 'Play').click();
  await expect(player.getByText(missions[0].title)).toBeVisible();

  const ines = { id: (await campus.db().collection('users').findOne({ nickname: 'Ines' }))._id };
  const { items } = await campus.ok(regular, 'GET', `${path}/missions`);
  for (const [user, done] of [
    [ines, 3],
    [regular, 1],
  ] as const) {
    for (const { id } of items.slice(0, done))
      await campus.ok(user, 'POST', `${path}/missions/${id}/submissions`, { text: 'A bronze heron' });
  }
  await campus.ok(admin, 'POST', `${path}/end`);
  await campus.moveClockTo(campus.now() + HOUR_MS);

  const screen = await laptop();
  await screen.goto((await campus.ok(admin, 'PUT', `${path}/big-screen/link`)).url);
  await expect(button(screen, 'Full screen')).toBeVisible();
  await host.goto(`${path}/results/draw`);
  await host.setViewportSize({ width: 320, height: 640 });
  for (const tab of await host.getByRole('navigation', { name: 'Results' }).getByRole('link').all())
    await expect(tab).toBeInViewport({ ratio: 1 });
  await host.setViewportSize(LAPTOP.viewport);
  await tap(host, 'Make the draw');
  await button(host, 'Draw now').dblclick();
  await expect(host.getByRole('list', { name: 'Winners' })).toContainText('Ines');
  await expect(host.getByText(/among 1 entry with 3 tickets/)).toBeVisible();
  const stage = screen.getByRole('dialog', { name: 'The prize draw' });
  await expect(stage).toContainText('Ines');
  await expect(stage.getByRole('list', { name: 'Winners' })).toContainText('Ines');
  await tap(screen, 'Close');
  await expect(button(screen, 'Play the draw')).toBeVisible();

  await walker.goto(`${path}/results/draw`);
  await expect(walker.getByText('You are entry 1, with 3 tickets.')).toBeVisible();
  await expectAccessible(walker);

  await link(host, 'Find in the report').click();
  const rows = host.getByRole('table', { name: 'Students' }).getByRole('row');
  await expect(rows).toHaveText([/Student/, /Ines 1st prize/]);
  await link(host, 'Report').click();
  await expect(rows.filter({ hasText: 'Ines' })).toContainText(
    /ines@example.edu Unproved.*North.*0042.*3 missions.*Yes/,
  );
  await expect(rows.filter({ hasText: 'Noor' })).toContainText(/South.*0077.*1 mission.*No/);
  await expect(host.getByRole('table', { name: 'Hall' }).getByRole('row', { name: 'North' })).toContainText(
    '1 of 1',
  );
  await expectAccessible(host);
  const download = host.waitForEvent('download');
  await link(host, 'Download as CSV').click();
  expect(readFileSync(await (await download).path(), 'utf8')).toMatch(
    /Ines,ines@example.edu,yes,.*,North,0042/,
  );
});

test('an admin keeps roster columns, and their report prints on one page', async ({ campus, laptop }) => {
  const { path } = await campus.makeHunt({ teams: 0 });
  const admin = await campus.makeAdmin();
  const page = await laptop(admin);
  await page.goto(`${path}/edit`);
  await tap(page, 'Mark');
  await tap(page, 'Mark as official');
  await expect(button(page, 'Add a question')).toBeVisible();

  const rows = Array.from({ length: 120 }, (_, n) =>
    [
      `s${n}@example.edu`,
      n % 20,
      `Hall of the long name ${n % 30}`,
      `Course ${n % 25}`,
      n % 4,
      'private',
    ].join(),
  );
  const buffer = Buffer.from(['Email,Group,Residence,Course,Year,Notes', ...rows].join('\n'));
  await page.goto(`${path}/teams/import`);
  await expect(field(page, 'The roster')).toBeEnabled();
  await field(page, 'The roster').setInputFiles({ name: 'roster.csv', mimeType: 'text/csv', buffer });
  for (const column of ['Residence', 'Course', 'Year'])
    await page.getByRole('checkbox', { name: column }).check();
  await tap(page, 'Import the roster');
  await expect(page.getByText('20 groups are in')).toBeVisible();

  await page.goto(`${path}/results/report`);
  await expect(page.getByRole('table', { name: 'Residence', exact: true })).toContainText('others');
  await expect(page.getByRole('main')).not.toContainText('private');
  expect(await printedPages(page)).toEqual([1, 1]);
});
