import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { picture } from '@/tests/games/picture';
import { button, link } from './support/controls';
import { expectAccessible, expectRoomForLargeText } from './support/looks';
import { approveAll, showInGrid } from './support/missions';
import { startedHunt } from './support/playing';
import { expect, test } from './support/test';

const mission = (title, task, fields = {}) => ({ key: title, title, points: 10, task, ...fields });
const tiles = (page) => button(page, /^Send back: /);

async function huntOf(campus, missions, teams) {
  const hunt = await startedHunt(campus, { quest: { stops: 0, missions }, teams });
  const { items } = await campus.ok(hunt.player, 'GET', `${hunt.path}/missions`);
  return {
    ...hunt,
    review: `${hunt.path}/control?tab=review`,
    send: (team, index, body) =>
      campus.ok(
        hunt.teams[team].captain,
        'POST',
        `${hunt.path}/missions/${items[index].id}/submissions`,
        body,
      ),
    listed: async (query) =>
      (await campus.ok(hunt.huntMaster, 'GET', `${hunt.path}/submissions?${query}`)).items,
    scores: () =>
      Promise.all(
        hunt.teams.map(async ({ captain }) => (await campus.ok(captain, 'GET', `${hunt.path}/play`)).score),
      ),
  };
}

test('two judges share a photo hunt: in the grid, and one at a time by keys and swipes', async ({
  campus,
  laptop,
  phone,
}) => {
  const missions = [
    mission('One bench', { kind: 'photo' }, { text: 'Everyone on it.', times: 13 }),
    mission('The oldest tree', { kind: 'photo' }, { times: 3 }),
  ];
  const hunt = await huntOf(campus, missions, 2);
  const [owls, foxes] = hunt.teams.map(({ name }) => name);
  for (let index = 0; index < 26; index++)
    await hunt.send(index % 2, 0, await picture(400 + index, index % 5 ? 300 : 520));
  await hunt.send(1, 1, await picture(400, 520));
  await hunt.send(0, 1, await picture(640, 480));
  await hunt.send(0, 1, await picture(641, 480));
  const [first, second] = [await laptop(hunt.huntMaster), await phone(hunt.huntMaster)];
  const declined = async () => (await hunt.listed('status=declined')).map(({ note }) => note);

  await test.step('all but those tapped are approved, and undo brings the screenful back', async () => {
    await first.goto(hunt.review);
    await expect(tiles(first)).toHaveCount(24);
    await expect(tiles(first).first()).toContainText('Sent twice');
    await tiles(first).nth(1).click();
    await first.getByLabel(`Reason for ${foxes}`).selectOption('Unclear');
    await expectAccessible(first);
    await button(first, 'Approve 23, send back 1').click();
    await expect(tiles(first)).toHaveCount(5);
    await expect.poll(hunt.scores).toEqual([120, 110]);
    await expect.poll(declined).toEqual(['We cannot make it out. Send a clearer one.']);
    await button(first, 'Undo').click();
    await expect(button(first, 'Approve 23, send back 1')).toBeEnabled();
    expect(await hunt.scores()).toEqual([0, 0]);
    await button(first, 'Approve 23, send back 1').click();
    await expect.poll(declined).toHaveLength(1);
  });

  await test.step('a second judge gets none of the first one’s', async () => {
    await second.goto(hunt.review);
    await expect(second.getByText('The rest is with other judges')).toBeVisible();
  });

  await test.step('keys give a bonus, a stock reason and undo', async () => {
    const press = async (key) => {
      await expect(button(first, 'Approve')).toBeEnabled();
      await first.keyboard.press(key);
    };
    await button(first, 'One at a time').click();
    await press('b');
    await first.keyboard.type('77');
    const doubt = first.getByText('That bonus is more than the mission’s own 10 points.');
    await expect(doubt).toBeVisible();
    await first.keyboard.press('Backspace');
    await expect(doubt).toBeHidden();
    await press('Enter');
    await expect(first.getByText('“One bench”, with a bonus of 7 points.')).toBeVisible();
    await expect(first.getByRole('group', { name: `Photo by ${foxes} for One bench` })).toBeFocused();
    await press('ArrowRight');
    await expect.poll(hunt.scores).toEqual([137, 120]);
    await press('u');
    await expect(first.getByText('Undid 1 verdict.')).toBeVisible();
    await press('3');
    await expect.poll(declined).toContain('We need to see all of you in it.');
    await expect(first.getByText(`${owls} sent it earlier for “One bench” (approved).`)).toBeVisible();
    await expectAccessible(first);
  });

  await test.step('the first leaves, and the second swipes through what comes free', async () => {
    await button(first, 'Judged').click();
    await showInGrid(second, 3);
    await expectRoomForLargeText(second.getByRole('tabpanel'));
    await button(second, 'One at a time').tap();
    await expectRoomForLargeText(second.getByRole('tabpanel'));
    const touch = await second.context().newCDPSession(second);
    for (const [left, stepPx] of [
      [2, -30],
      [1, 30],
      [0, 30],
    ]) {
      await expect(button(second, 'Approve')).toBeEnabled();
      const photo = second.getByRole('img', { name: /^Photo by/ });
      await photo.evaluate((element) => element.scrollIntoView({ block: 'center', behavior: 'instant' }));
      const { x, y, width, height } = await photo.boundingBox();
      for (let step = 0; step <= 5; step++) {
        const touchPoints = [{ x: x + width / 2 + step * stepPx, y: y + height / 2 }];
        await touch.send('Input.dispatchTouchEvent', {
          type: step ? 'touchMove' : 'touchStart',
          touchPoints,
        });
      }
      await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await expect(second.getByText(`${left} waiting`)).toBeVisible();
    }
    await expect(second.getByText('Nothing is waiting')).toBeVisible();
    expect(await hunt.scores()).toEqual([157, 110]);
    expect((await declined()).join()).toContain('This has been sent before.');
  });

  await test.step('a verdict is changed, and the host downloads everything', async () => {
    await button(first, 'Sent back').click();
    await button(first, /The oldest tree$/).click();
    await button(first, 'Approve').click();
    await expect(first.getByRole('dialog')).toBeHidden();
    expect(await hunt.scores()).toEqual([157, 120]);
    const download = first.waitForEvent('download');
    await link(first, 'All photos and videos').click();
    const names = Object.keys(unzipSync(readFileSync(await (await download).path())));
    expect(names).toHaveLength(30);
    expect(names).toContain(`${foxes}/${foxes} - 02 The oldest tree.jpeg`);
  });
});

test('verdicts outlive a dead zone and a reload, no photo is approved unseen, and a host accepts a wording', async ({
  campus,
  phone,
  consoleErrors,
}) => {
  consoleErrors.allow(/net::ERR_/);
  const question = { type: 'text', prompt: 'Where are the maps kept?', answers: ['level two'], attempts: 2 };
  const hunt = await huntOf(
    campus,
    [
      mission('The maps', { kind: 'question', question }),
      mission('A tip', { kind: 'text' }),
      mission('A duck', { kind: 'photo' }),
    ],
    3,
  );
  await hunt.send(0, 0, { text: '2nd floor' });
  await hunt.send(1, 0, { text: 'The 2nd Floor!' });
  await hunt.send(2, 0, { text: 'Basement' });
  await hunt.send(0, 1, { text: 'Bring a coat.' });
  const host = await phone(hunt.huntMaster);
  await host.goto(hunt.review);

  await host.route('**/submissions/reviews', (route) => route.abort());
  await button(host, 'Approve 1').tap();
  await expect(host.getByText('1 verdict not saved yet')).toBeVisible();
  await host.reload();
  await expect(host.getByText('1 verdict not saved yet')).toBeVisible();
  await host.unroute('**/submissions/reviews');
  await expect(host.getByText('Nothing is waiting')).toBeVisible();

  await host.route('**/pictures/*', (route) => route.abort());
  await hunt.send(1, 2, await picture());
  await expect(host.getByText('1 photo did not load')).toBeVisible();
  await expect(button(host, /^(Approve|Send back) \d/)).toBeDisabled();
  await host.unroute('**/pictures/*');
  await button(host, 'Try again').tap();
  await expect(tiles(host).locator('img')).toHaveJSProperty('naturalWidth', 40);
  await approveAll(host, 1);
  expect(await hunt.scores()).toEqual([10, 10, 0]);

  await button(host, 'Answers').tap();
  const row = host.getByRole('listitem').filter({ hasText: 'Also “The 2nd Floor!”' });
  await button(row, 'Accept').tap();
  await expect(row).toContainText('2 scored');
  await hunt.send(2, 0, { text: '2ND FLOOR' });
  expect(await hunt.scores()).toEqual([20, 20, 10]);
  await expectRoomForLargeText(host.getByRole('tabpanel'));
});
