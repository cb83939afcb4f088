import { readFile } from 'node:fs/promises';
import { expect, test } from './support/test';
import { fixAt } from '@/tests/support/campus-builder';
import { expectAccessible } from './support/looks';

const PROJECTOR = { viewport: { width: 1920, height: 1080 } };

test('the big screen freezes and reveals, and then teams read and share their results', async ({
  campus,
  laptop,
  phone,
}) => {
  const { path, competition, huntMaster, quest, teams } = await campus.makeHunt({
    members: 0,
    quest: { stops: 3 },
  });
  const [owls, foxes] = teams;
  const host = (method: string, to: string, body?: object) =>
    campus.ok(huntMaster, method, `${path}/${to}`, body);
  async function find({ captain }, number: number) {
    const { stops } = await campus.ok(captain, 'POST', `${path}/clues`);
    const checkIn = { stopId: stops[number].id, fixes: [fixAt(quest.locations[number])] };
    await campus.ok(captain, 'POST', `${path}/check-ins`, checkIn);
  }
  const { url } = await host('PUT', 'big-screen/link');
  await campus.moveClockTo(competition.startsAt);
  const screen = await laptop(undefined, PROJECTOR);
  const fox = await phone(foxes.captain);
  const onScreen = screen.getByRole('list', { name: 'Standings' }).getByRole('listitem');
  const atFreeze = [`1st: ${foxes.name}, 150 points`, `2nd: ${owls.name}, 0 points`];

  await test.step('the screen follows play with nobody signed in', async () => {
    await screen.goto(url);
    await expect(screen.getByText('The chart begins with the first points.')).toBeVisible();
    await find(foxes, 0);
    await expect(onScreen).toHaveText(atFreeze);
    await expect(screen.getByRole('img', { name: /over time/ })).toBeVisible();
  });

  await test.step('no page tells what was scored behind the freeze', async () => {
    await host('PUT', 'freeze', { minutes: 120 });
    await expect(screen.getByText(/^Frozen at/)).toBeVisible();
    for (const number of [0, 1, 2]) await find(owls, number);
    await campus.moveClockTo(Date.parse(competition.endsAt) + 11 * 60_000);
    await host('POST', `teams/${owls.id}/adjustments`, { points: 80_000, reason: 'Best hats' });
    await expect(screen.getByText('Who won?')).toBeVisible();
    await expect(onScreen).toHaveText(atFreeze);
    await expectAccessible(screen);

    const ofHunt = ['', '/play', '/results', `/results/${owls.id}`, '/results/statistics', '/control'];
    const pages = [
      url,
      '/',
      '/profile',
      '/inbox',
      '/competitions',
      `/teams/${owls.id}`,
      ...ofHunt.map((page) => path + page),
    ];
    const secret = /\b80,?(525|000)\b/;
    for (const page of pages) expect(await (await fox.request.get(page)).text(), page).not.toMatch(secret);
    const hostsView = await (await laptop(huntMaster)).request.get(`${path}/results`);
    expect(await hostsView.text()).toMatch(secret);
    await fox.goto(`${path}/results`);
    await expect(fox.getByText('The standings are frozen')).toBeVisible();
  });

  await test.step('the reveal keeps the winner for last', async () => {
    await host('POST', 'reveal');
    const reveal = screen.getByRole('region', { name: 'The reveal' });
    await expect(reveal).toContainText(foxes.name);
    await expect(screen.locator('main')).not.toContainText(owls.name);
    await expect(reveal).toContainText(`The winner${owls.name}`, { timeout: 10_000 });
    await screen.getByRole('button', { name: 'Skip' }).click();
    await expect(screen.getByRole('list', { name: 'Podium' })).toContainText('80,525 points');
    await host('DELETE', 'big-screen/link');
    await expect(screen.getByRole('heading', { name: 'This link no longer works' })).toBeVisible();
  });

  await test.step("a team reads the winner's lines, without the places that it never opened", async () => {
    await expect(fox.getByText(`${foxes.name} came 2nd of 2 teams`)).toBeVisible();
    await expect(fox.getByRole('list', { name: 'Corrections' })).toContainText('80,000');
    await expectAccessible(fox);
    await fox.getByRole('link', { name: owls.name }).click();
    await expect(fox.getByText(`1. ${quest.locations[0].name}`)).toBeVisible();
    await expect(fox.getByText('Stop 3', { exact: true })).toBeVisible();
    const html = await (await fox.request.get(fox.url())).text();
    for (const secret of [quest.locations[2].name, quest.clues[2], 'Best hats'])
      expect(html).not.toContain(secret);
  });

  await test.step('a shared picture has a link preview for anyone', async () => {
    await fox.goBack();
    await fox.getByRole('link', { name: 'Share' }).click();
    await fox.getByRole('button', { name: 'Make our picture' }).click();
    await expect(fox.getByRole('img', { name: `The result of ${foxes.name}` })).toHaveJSProperty(
      'naturalWidth',
      1200,
    );
    await expectAccessible(fox);
    const share = await campus.ok(foxes.captain, 'PUT', `${path}/share`);
    const page = await fetch(share.url, { headers: { 'user-agent': 'facebookexternalhit/1.1' } });
    const [head] = (await page.text()).split('</head>');
    expect(head).toContain(`property="og:title" content="${foxes.name} came 2nd in ${competition.name}"`);
    expect(head).toContain(`property="og:image" content="${share.pictureUrl}"`);
  });

  await test.step('a host sees how each stop went, and downloads the standings', async () => {
    const desk = await laptop(huntMaster);
    await desk.goto(`${path}/results`);
    await desk.getByRole('link', { name: 'Statistics' }).click();
    const stops = desk.getByRole('list', { name: `Stops of ${quest.name}` }).getByRole('listitem');
    await expect(stops).toContainText(['Found: 100%', 'Found: 50%', 'Found: 50%']);
    await expectAccessible(desk);
    const downloading = desk.waitForEvent('download');
    await desk.getByRole('link', { name: /^Standings Each team/ }).click();
    expect(await readFile(await (await downloading).path(), 'utf8')).toContain(`\r\n1,${owls.name},80525,3,`);
  });
});
