import { offsetPoint } from '@/lib/rules/position/geo';
import { HOUR_MS } from '@/lib/rules/time';
import { button, heading } from './support/controls';
import { standAt } from './support/devices';
import { expectAccessible } from './support/looks';
import { openFirstClue, secondsLeft, startedHunt } from './support/playing';
import { expect, test } from './support/test';

const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148 Safari/604.1';

test('with location denied, an iPhone is shown both ways out, and the code still finds the stop', async ({
  campus,
  phone,
}) => {
  const hunt = await startedHunt(campus, { quest: { stops: [{ word: 'Bearcat' }] } });
  const page = await phone(hunt.player, { userAgent: IPHONE, permissions: [] });
  await openFirstClue(page, hunt.playPath);

  await expect(page.getByText('Location is blocked')).toBeVisible();
  await expect(page.getByText('Website Settings › Location › Allow')).toBeVisible();
  await expect(page.getByText('Location Services, set Safari Websites')).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Use the code').click();
  await page.getByRole('textbox', { name: 'Code' }).fill('wildcat');
  await button(page, 'Send the code').click();
  await expect(page.getByText('That is not the code for this clue.')).toBeVisible();
  await page.getByRole('textbox', { name: 'Code' }).fill(' bearcat ');
  await button(page, 'Send the code').click();
  await expect(heading(page, 'Found it!')).toBeVisible();
});

test('a browser that never gives a fix is named as the cause, and an appeal moves the team on', async ({
  campus,
  phone,
}) => {
  const hunt = await startedHunt(campus);
  const page = await phone(hunt.player);
  await page.addInitScript(() => (navigator.geolocation.watchPosition = () => 1));
  await page.clock.install();
  await openFirstClue(page, hunt.playPath);

  await page.clock.fastForward('00:16');
  await expect(page.getByText('open it in Safari or Chrome instead')).toBeVisible();
  await button(page, 'We are here: appeal').click();
  await page.getByLabel('What do you see around you?').fill('A white tower');
  await button(page, 'Send the appeal').click();

  await expect(page.getByText('Clue 1 is with the hosts')).toBeVisible();
  await button(page, 'Open the next clue').click();
  await expect(page.getByText(hunt.quest.clues[1])).toBeVisible();
});

test('a 3 km fix names Precise Location, in the phone check and in play, and finds nothing', async ({
  campus,
  phone,
}) => {
  const hunt = await startedHunt(campus);
  const page = await phone(hunt.player);
  const reported = () =>
    page
      .waitForResponse(/api\/.*\/phone-check$/)
      .then((answer) => [answer.status(), answer.request().postDataJSON()]);
  await standAt(page, hunt.places[0], 3000);

  await page.goto(`/phone-check?competition=${hunt.competition.id}`);
  const [failure] = await Promise.all([reported(), button(page, 'Start the check').click()]);
  expect(failure).toEqual([204, { passed: false }]);
  await expect(page.getByRole('listitem', { name: 'Precision' })).toContainText('Use precise location');
  await expectAccessible(page);
  const [pass] = await Promise.all([reported(), standAt(page, hunt.places[1], 8)]);
  expect(pass).toEqual([204, { passed: true }]);
  await expect(page.getByText('Your phone is ready')).toBeVisible();

  await standAt(page, hunt.places[0], 3000);
  await openFirstClue(page, hunt.playPath);
  await expect(page.getByText('Precise Location seems to be off')).toBeVisible();
  const [answer] = await Promise.all([page.waitForResponse(/check-ins$/), button(page, 'Check in').click()]);
  expect(await answer.json()).toMatchObject({ verdict: 'unsure', doubt: 'coarse', run: { score: 0 } });
  await expect(button(page, 'We are here: appeal')).toBeVisible();
});

test('a noisy walk-up checks in by itself, once, and the teammate’s phone follows', async ({
  campus,
  phone,
}) => {
  const stops = [
    {
      location: { name: 'Bell Tower', story: 'It rings the hours.', accessNote: 'A ramp on the east side.' },
    },
    {},
  ];
  const hunt = await startedHunt(campus, { members: 1, quest: { stops } });
  const [page, teammate] = [await phone(hunt.player), await phone(hunt.team.members[0])];
  const checkIns = [];
  page.on('request', (request) => request.url().endsWith('/check-ins') && checkIns.push(request));
  const directions = page.getByRole('group', { name: 'Directions' });

  await standAt(page, offsetPoint(hunt.places[0], 0, -150));
  await teammate.goto(hunt.playPath);
  await openFirstClue(page, hunt.playPath);
  await expect(teammate.getByText(hunt.quest.clues[0])).toBeVisible();
  await expect(page.getByText('A ramp on the east side.')).toBeVisible();
  await expect(directions).toContainText(/(492 ft|150 m) north/);
  await expect(directions).toContainText('40.352000, -94.882500');
  await button(page, 'Check in').click();
  await expect(page.getByText('Not here yet')).toBeVisible();

  // Metres east and north of the spot, and the accuracy claimed. The third is a wild fix right on it.
  for (const [east, north, accuracyM] of [
    [14, -110, 30],
    [-22, -85, 45],
    [1, 1, 400],
    [9, -48, 12],
    [-11, -30, 9],
  ]) {
    const before = await directions.innerText();
    await standAt(page, offsetPoint(hunt.places[0], east, north), accuracyM);
    await expect.poll(() => directions.innerText()).not.toBe(before);
  }
  expect(checkIns).toHaveLength(1);
  await standAt(page, offsetPoint(hunt.places[0], 5, -6), 9);

  for (const screen of [page, teammate]) {
    await expect(heading(screen, 'Found it!')).toBeVisible();
    await expect(heading(screen, 'Bell Tower')).toBeVisible();
    await expect(screen.getByText('It rings the hours.')).toBeVisible();
    await expect(screen.getByText('+150 points')).toBeVisible();
    await expect(button(screen, 'Our score: 150 points')).toBeVisible();
  }
  await expect(teammate.getByText(`${hunt.player.nickname} solved clue 1.`)).toBeVisible();
  await expectAccessible(page);
  expect(checkIns).toHaveLength(2);

  await button(teammate, 'Open the next clue').click();
  await expect(page.getByText(hunt.quest.clues[1])).toBeVisible();
});

test('a clock an hour fast, then set two hours back, changes no countdown or score', async ({
  campus,
  phone,
}) => {
  const hunt = await startedHunt(campus);
  const page = await phone(hunt.player);
  await page.clock.install({ time: (await campus.now()) + HOUR_MS });
  // A phone stamps its fixes by its own wrong clock, which the emulated GPS knows nothing of.
  await page.addInitScript(() =>
    Object.defineProperty(GeolocationPosition.prototype, 'timestamp', { get: () => Date.now() }),
  );
  await standAt(page, hunt.places[1]);
  await openFirstClue(page, hunt.playPath);

  const { stops } = await campus.ok(hunt.player, 'GET', hunt.playPath);
  const minutesOff = async () =>
    Math.round(
      ((await secondsLeft(page)) - (Date.parse(stops[0].deadline) - (await campus.now())) / 1000) / 60,
    ) + 0;
  expect(await minutesOff()).toBe(0);
  await page.clock.setSystemTime((await campus.now()) - HOUR_MS);
  await page.clock.runFor(1000);
  expect(await minutesOff()).toBe(0);

  await standAt(page, hunt.places[0]);
  await expect(button(page, 'Our score: 150 points')).toBeVisible();
});
