import QRCode from 'qrcode';
import sharp from 'sharp';
import { MINUTE_MS } from '@/lib/rules/time';
import { button, heading, link } from './support/controls';
import { expectAccessible } from './support/looks';
import { missionCard } from './support/missions';
import { isKept, openFirstClue, startedHunt, upcomingHunt } from './support/playing';
import { holdUp, readQr } from './support/scanning';
import { expect, test } from './support/test';

const postOf = (host, title: string) => host.locator('section').filter({ has: heading(host, title) });
const passOn = (page) => page.getByRole('img', { name: /^Pass of/ });
const listed = (desk, team) =>
  desk.getByRole('list', { name: 'Teams' }).getByRole('button', { name: team.name });

/** Makes a link on the hosts' page, and gives what its QR holds. */
async function handOut(host, title: string, name: string): Promise<string> {
  const post = postOf(host, title);
  await post.getByRole('textbox').fill(name);
  await post.getByRole('button', { name: 'Make a link' }).click();
  await post.getByRole('link', { name: 'Show QR' }).click();
  await expect(link(host, 'All volunteers')).toBeVisible();
  const url = await readQr(host.getByRole('img', { name: `QR code for ${name}` }));
  await link(host, 'All volunteers').click();
  return url;
}

async function scan(desk, picture: Buffer): Promise<void> {
  await holdUp(desk, picture);
  await button(desk, 'Scan a pass').click();
}

test('a race with two stations and two waves, one station in a dead zone', async ({
  campus,
  laptop,
  phone,
  consoleErrors,
}) => {
  test.slow();
  consoleErrors.allow(/net::ERR_/);
  const hunt = await upcomingHunt(campus, {
    teams: 2,
    starts: { kind: 'waves', waves: 2, gapMinutes: 10 },
    ranking: 'finish',
    quest: {
      stops: [{ proof: 'station', timeLimitSeconds: 3600, location: { name: 'The boathouse' } }],
      missions: [
        {
          key: 'song',
          title: 'Sing in the cellar',
          text: 'One verse, all of you.',
          points: 40,
          atStop: 1,
          task: { kind: 'station' },
        },
      ],
    },
  });
  const [early, late] = hunt.teams;
  const minute = (count) =>
    campus.moveClockTo(new Date(Date.parse(hunt.competition.startsAt) + count * MINUTE_MS).toISOString());
  const runOf = (team) => campus.ok(team.captain, 'GET', hunt.playPath);

  const host = await laptop(hunt.huntMaster);
  await host.goto(`${hunt.path}/teams`);
  await expect(host.getByText('2 stations have no volunteer')).toBeVisible();
  await link(host, 'Go to the volunteers').click();
  const boatUrl = await handOut(host, 'The boathouse', 'Bo');
  const cellarUrl = await handOut(host, 'Sing in the cellar', 'Cy');
  await expect(postOf(host, 'The boathouse')).toContainText('Not opened yet');
  await expectAccessible(host);
  expect((await host.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(2);

  const keeps = { serviceWorkers: 'allow' } as const;
  const [boat, cellar, first, second] = await Promise.all([
    phone(),
    phone(undefined, keeps),
    phone(early.captain, keeps),
    phone(late.captain),
  ]);
  await cellar.goto(cellarUrl);
  await expect(cellar.getByText('The hunt has not started')).toBeVisible();
  await second.goto(cellarUrl);
  await expect(second.getByText('so you cannot also be a volunteer')).toBeVisible();
  await expect(button(second, 'Scan a pass')).toBeHidden();

  await test.step('the first wave is scanned at the stop, where the second is not yet expected', async () => {
    await minute(0);
    await openFirstClue(first, hunt.playPath);
    await button(first, 'Show the pass').click();
    await boat.goto(boatUrl);
    await expect(listed(boat, early)).toContainText('Expected');
    await expectAccessible(boat);
    await listed(boat, late).click();
    await expect(boat.getByText('This station has not opened for them yet.', { exact: true })).toBeVisible();
    await button(boat, 'Close').click();

    const altered = (await readQr(passOn(first))).replace(early.id, late.id);
    await scan(boat, await QRCode.toBuffer(altered, { width: 400 }));
    await expect(boat.getByText('That pass is not valid here')).toBeVisible();
    await scan(boat, await first.screenshot({ scale: 'css' }));
    await expect(boat.getByRole('dialog', { name: early.name })).toContainText(early.captain.nickname);
    await expectAccessible(boat);
    await button(boat, 'Pass, for 100 points').click();
    await expect(heading(first, 'Found it!')).toBeVisible();
    await button(first, 'Continue').click();
    await expect(missionCard(first, 'Sing in the cellar')).toBeVisible();
  });

  await test.step('in the cellar neither phone has a signal, and both reload', async () => {
    await expect.poll(() => isKept(first, hunt.playPath)).toBe(true);
    await expect.poll(() => isKept(cellar, new URL(cellarUrl).pathname)).toBe(true);
    const hasReader = () =>
      cellar.evaluate(async () =>
        (await (await caches.open('assets')).keys()).some(({ url }) => url.endsWith('.wasm')),
      );
    await expect.poll(hasReader).toBe(true);
    await minute(5);
    await cellar.reload();
    await expect(listed(cellar, early)).toContainText('Expected');
    for (const page of [first, cellar]) {
      await page.context().setOffline(true);
      await page.reload();
    }
    await expect(cellar.getByText('No signal. Carry on.')).toBeVisible();
    await missionCard(first, 'Sing in the cellar').click();
    await expect(passOn(first)).toBeVisible();
    await button(first, 'We are here').click();
    await expect(first.getByText('The points come when they pass you')).toBeVisible();
    await scan(cellar, await passOn(first).screenshot());
    await cellar.getByText('Give part of the points').click();
    await cellar.getByLabel('Points, out of 40').fill('30');
    await button(cellar, 'Pass for these points').click();
    const receipt = await readQr(cellar.getByRole('img', { name: 'Receipt' }));
    await button(cellar, 'Next team').click();
    await expect(cellar.getByText('1 verdict waits on this phone')).toBeVisible();
    await cellar.reload();
    await expect(listed(cellar, early)).toContainText('Passed, 75%');
    expect((await runOf(early)).finished).toBe(false);

    // The team is out first, and its camera app opens a browser where nobody is signed in.
    const camera = await phone();
    await camera.goto(receipt);
    await expect(camera.getByText(`The pass of ${early.name} is recorded`)).toBeVisible();
    await first.context().setOffline(false);
    await expect(first.getByText('The pass for “Sing in the cellar” was sent.')).toBeVisible();
    await expect(first.getByText('did not count')).toBeHidden();
    await listed(cellar, early).click();
    await expect(cellar.getByRole('img', { name: 'Receipt' })).toBeVisible();
    await cellar.context().setOffline(false);
    await expect(cellar.getByText(`Passing ${early.name} was sent.`)).toBeVisible();
    await expect(cellar.getByRole('dialog')).toContainText('They have passed this station.');
    await button(cellar, 'Next team').click();
    expect((await runOf(early)).lines).toContainEqual(
      expect.objectContaining({ kind: 'mission', points: 30 }),
    );
  });

  await test.step('the second wave is found by name, sent back once, and is quicker', async () => {
    await minute(10);
    await openFirstClue(second, hunt.playPath);
    await boat.getByLabel('Or find a team by name').fill(late.name.slice(-6).toUpperCase());
    await expect(listed(boat, early)).toBeHidden();
    await listed(boat, late).click();
    await button(boat, 'Pass, for 100 points').click();
    await button(second, 'Continue').click();
    await missionCard(second, 'Sing in the cellar').click();

    await listed(cellar, late).click();
    await cellar.getByText('Send them back').click();
    await cellar.getByLabel('Why').fill('Louder!');
    await button(cellar, 'Send back').click();
    await expect(second.getByRole('dialog').getByText('Louder!').first()).toBeVisible();
    await listed(cellar, late).click();
    await button(cellar, 'Pass, for 40 points').click();
    await expect.poll(async () => (await runOf(late)).finished).toBe(true);
    const { items } = await campus.ok(hunt.huntMaster, 'GET', `${hunt.path}/standings`);
    expect(items.map(({ teamId }) => teamId)).toEqual([late.id, early.id]);
  });

  await postOf(host, 'The boathouse').getByRole('button', { name: 'Revoke' }).click();
  await button(host, 'Revoke the link').click();
  await expect(host.getByText('Link revoked')).toBeVisible();
  await boat.reload();
  await expect(boat.getByText('This link does not work')).toBeVisible();
  await host.goto(`${hunt.path}/control`);
  await host.getByRole('tab', { name: 'Log' }).click();
  await expect(
    host.getByRole('listitem').filter({ hasText: `Passed ${early.name} at “Sing in the cellar”, for 75%` }),
  ).toContainText('Cy (volunteer)');
  expect(campus.output()).not.toContain('wasm');
});

test('a judge reviews with no account, and the link opens no other page', async ({ campus, laptop }) => {
  const hunt = await startedHunt(campus, {
    quest: { stops: 0, missions: [{ key: 'us', title: 'All of you', task: { kind: 'photo' } }] },
  });
  const [{ id }] = (await campus.ok(hunt.player, 'GET', `${hunt.path}/missions`)).items;
  const photo = await sharp({ create: { width: 400, height: 300, channels: 3, background: 'teal' } })
    .jpeg()
    .toBuffer();
  await campus.ok(hunt.player, 'POST', `${hunt.path}/missions/${id}/submissions`, photo);
  const [host, judge] = await Promise.all([laptop(hunt.huntMaster), laptop()]);
  await host.goto(hunt.path);
  await link(host, 'Volunteers').click();
  await judge.goto(await handOut(host, 'Judges', 'Jo'));

  await expect(button(judge, /^Approve/)).toBeVisible();
  await expectAccessible(judge);
  expect(await judge.getByRole('link').evaluateAll((links) => links.map((each) => each.pathname))).toEqual([
    '/help',
  ]);
  await button(judge, /^Approve/).click();
  const reviewer = async () =>
    (await campus.ok(hunt.huntMaster, 'GET', `${hunt.path}/submissions`)).items[0].reviewedBy?.nickname;
  await expect.poll(reviewer).toBe('Jo (judge)');

  expect(await judge.context().cookies()).toEqual([]);
  for (const page of ['control', 'volunteers', 'teams', 'posters', 'edit', 'play', 'gallery']) {
    await judge.goto(`${hunt.path}/${page}`);
    await expect(judge).toHaveURL(/\/sign-in\?/);
  }
});
