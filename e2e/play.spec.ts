import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import QRCode from 'qrcode';
import sharp from 'sharp';
import { measurePlayScriptKb, PLAY_SCRIPT_BUDGET_KB } from '@/bench/play-script-size';
import { offsetPoint } from '@/lib/rules/geo';
import { MINUTE_MS } from '@/lib/rules/time';
import { launchOptions } from './support/browser';
import { PHONE, standAt } from './support/devices';
import { expectAccessible } from './support/looks';
import { button, heading, openFirstClue, startedHunt } from './support/playing';
import { expect, test } from './support/test';

/** Tabs to a control, which must be within reach, and presses a key on it. */
async function press(page, control, key = 'Enter') {
  await expect(control).toBeEnabled();
  const focused = () => control.evaluate((element) => element === document.activeElement);
  for (let tabs = 0; tabs < 20 && !(await focused()); tabs++) await page.keyboard.press('Tab');
  await expect(control).toBeFocused();
  await page.keyboard.press(key);
}

test('a whole quest by keyboard and with no map, from the lobby to the podium', async ({ campus, phone }) => {
  const stops = [{ hints: ['Look up.'] }, { proof: 'code', word: 'owl' }, {}, { timeLimitSeconds: 120 }];
  const hunt = await campus.makeHunt({ teams: 1, members: 0, quest: { stops } });
  const [team] = hunt.teams;
  const page = await phone(team.captain);
  await standAt(page, offsetPoint(hunt.quest.locations[0], 100, 0));
  await page.goto(hunt.path);
  await expect(page.getByRole('timer', { name: /Starts in/ })).toBeVisible();
  await expectAccessible(page);

  await campus.moveClockTo(new Date(hunt.competition.startsAt));
  await press(page, page.getByRole('link', { name: 'Play', exact: true }));
  await press(page, button(page, 'Menu'));
  await press(page, page.getByLabel('Show the map'), 'Space');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('group', { name: 'Map of the hunt' })).toBeHidden();

  await press(page, button(page, 'Open the first clue'));
  await expect(heading(page, 'Clue 1 of 4')).toBeFocused();
  await expect(page.getByRole('group', { name: 'Directions' })).toContainText(/(328 ft|100 m) west/);
  await press(page, button(page, 'Hint'));
  await expect(page.getByRole('dialog')).toContainText('It costs 20 points');
  await expect(page.getByText('Look up.')).toBeHidden();
  await press(page, button(page, 'Take the hint'));
  await expect(page.getByText('Look up.')).toBeVisible();
  await standAt(page, hunt.quest.locations[0]);
  await expect(heading(page, 'Found it!')).toBeFocused();

  await press(page, button(page, 'Open the next clue'));
  await press(page, button(page, 'Enter the code'));
  await press(page, page.getByRole('textbox', { name: 'Code' }), 'o');
  await page.keyboard.type('wl\n');
  await expect(heading(page, 'Found it!')).toBeFocused();

  await press(page, button(page, 'Open the next clue'));
  await press(page, button(page, 'Skip'));
  await press(page, button(page, 'Skip this clue'));
  await expect(page.getByText('Clue 3 was missed')).toBeVisible();
  await press(page, button(page, 'Open the next clue'));
  await expect(heading(page, 'Clue 4 of 4')).toBeFocused();
  await campus.moveClockTo(new Date((await campus.now()) + 2 * MINUTE_MS));
  await expect(heading(page, 'You have finished!')).toBeFocused();
  await expect(page.getByText('Its time ran out.')).toBeVisible();

  await press(page, button(page, 'Our score: 280 points'));
  await expect(page.getByRole('dialog')).toContainText(/Reaching the stop\+100Speed bonus\+50Hint−20/);
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await campus.moveClockTo(new Date(hunt.competition.endsAt));
  await expect(heading(page, 'Time is up!')).toBeFocused();
  await expect(page.getByRole('list', { name: 'Podium' })).toHaveText(`${team.name}280 points1stYour team`);
  await expectAccessible(page);
});

test('an any-order area quest, then a self-paced riddle: no page or answer holds a target', async ({
  campus,
  phone,
}) => {
  const secret = (name, lat, lon) => ({ location: { name, at: { lat, lon } } });
  const area = await campus.makeQuest({
    guidance: 'area',
    anyOrder: true,
    stops: [secret('Hidden Kiln', 40.3511117, -94.8811113), secret('Hidden Pond', 40.3533337, -94.8833333)],
  });
  const riddle = await campus.makeQuest({
    guidance: 'riddle',
    selfPaced: true,
    stops: [secret('Hidden Gate', 40.3577777, -94.8877773)],
  });
  const competition = await campus.makeCompetition({ quests: [area, riddle] });
  const team = await campus.makeTeam();
  await campus.enterTeam(competition, team);
  const path = `/competitions/${competition.id}`;
  await campus.moveClockTo(new Date(competition.startsAt));

  const page = await phone(team.captain);
  const received = [];
  page.on('response', (response) => {
    if (!/_next\/static|\/events$/.test(response.url()))
      response.text().then(
        (text) => received.push(text),
        () => undefined,
      );
  });
  const devtools = await page.context().newCDPSession(page);
  devtools.on('Network.eventSourceMessageReceived', ({ data }) => received.push(data));
  await devtools.send('Network.enable');

  async function expectHidden(...places) {
    const pages = [
      path,
      `${path}/play`,
      `${path}/results`,
      `${path}/teams`,
      `/phone-check?competition=${competition.id}`,
    ];
    const fetched = await Promise.all(pages.map(async (url) => (await page.request.get(url)).text()));
    const everything = [...received, ...fetched, await page.content()].join('\n');
    for (const { id, name, lat, lon } of places) {
      for (const giveaway of [id, name, String(lat).slice(0, 8), String(lon).slice(0, 9)])
        expect(everything).not.toContain(giveaway);
    }
  }
  async function checkInAt(point) {
    await standAt(page, point);
    await button(page, 'Check in').click();
  }

  await page.goto(`${path}/play`);
  await standAt(page, offsetPoint(area.locations[0], 0, -600));
  await button(page, 'Open the clues').click();
  await button(page, 'Clue 2').click();
  await expect(page.getByText(area.clues[1])).toBeVisible();
  await checkInAt(offsetPoint(area.locations[0], 0, -500));
  await expect(page.getByText('Not here yet')).toBeVisible();
  await expect(page.getByRole('group', { name: 'Directions' })).toContainText('The circle begins');
  await expectAccessible(page);
  await expectHidden(...area.locations, ...riddle.locations);

  await checkInAt(area.locations[1]);
  await expect(heading(page, 'Hidden Pond')).toBeVisible();
  await button(page, 'Keep hunting').click();
  await checkInAt(area.locations[0]);
  await button(page, 'Continue').click();
  await expect(page.getByText('Quest 2 of 2')).toBeVisible();
  await button(page, 'Open the first clue').click();
  await expect(page.getByText('No time limit')).toBeVisible();

  await checkInAt(offsetPoint(riddle.locations[0], 0, -500));
  await expect(page.getByText('Not here yet: Cold')).toBeVisible();
  await checkInAt(offsetPoint(riddle.locations[0], 0, -100));
  await expect(page.getByText('Warmer than your last try.')).toBeVisible();
  await expectHidden(...riddle.locations);
  // The search can fail: it sees a place once that is found.
  expect(received.join()).toContain('Hidden Pond');
});

test('a poster is read from the camera, a camera app’s link only fills the code, and no position is asked for', async ({
  campus,
  playwright,
  folder,
  consoleErrors,
}) => {
  const hunt = await startedHunt(campus, { quest: { stops: [{ proof: 'code' }, { proof: 'code' }] } });
  await campus
    .db()
    .collection('competitions')
    .updateOne({ _id: hunt.competition.id }, { $set: { postersUp: true }, $inc: { version: 1 } });
  const { quests } = await campus.db().collection('competitions').findOne({ _id: hunt.competition.id });
  const codes = quests[0].stops.map(({ posterCode }) => posterCode);
  const links = codes.map((code) => `${campus.url}${hunt.playPath}?code=${code}`);

  const film = join(folder, 'poster.mjpeg');
  const poster = sharp(await QRCode.toBuffer(links[0], { width: 400 }));
  await writeFile(
    film,
    await poster.resize(640, 480, { fit: 'contain', background: 'white' }).jpeg().toBuffer(),
  );
  const browser = await playwright.chromium.launch(
    launchOptions(['--use-fake-device-for-media-stream', `--use-file-for-fake-video-capture=${film}`]),
  );
  try {
    const context = await browser.newContext({ ...PHONE, baseURL: campus.url, permissions: ['camera'] });
    consoleErrors.watch(context);
    await context.addCookies([{ ...(await campus.sessionCookie(hunt.player)), url: campus.url }]);
    await context.addInitScript(
      () => (navigator.geolocation.watchPosition = () => console.error('A position was asked for.')),
    );
    const page = await context.newPage();
    await openFirstClue(page, hunt.playPath);
    await button(page, 'Enter the code').click();
    await button(page, 'Scan the QR code').click();
    await expect(heading(page, 'Found it!')).toBeVisible();

    await button(page, 'Open the next clue').click();
    await expect(heading(page, 'Clue 2 of 2')).toBeVisible();
    await page.goto(links[1]);
    await expect(page.getByRole('textbox', { name: 'Code' })).toHaveValue(codes[1]);
    await expectAccessible(page);
    expect((await campus.ok(hunt.player, 'GET', hunt.playPath)).stops[1].status).toBe('open');
    await button(page, 'Send the code').click();
    await expect(heading(page, 'Found it!')).toBeVisible();
  } finally {
    await browser.close();
  }
});

test('the play screen keeps to its script budget', async ({ campus, browser }) => {
  const hunt = await startedHunt(campus, {
    quest: { stops: [{ challenge: { kind: 'photo', prompt: 'Smile' } }] },
  });
  await campus.ok(hunt.player, 'POST', `${hunt.path}/clues`);
  const sizeKb = await measurePlayScriptKb(
    { url: campus.url + hunt.playPath, cookie: await campus.sessionCookie(hunt.player) },
    browser,
  );
  // Next and Leaflet alone are over 150 KB, so less than that would be a miscount.
  expect(sizeKb).toBeGreaterThan(150);
  expect(sizeKb).toBeLessThanOrEqual(PLAY_SCRIPT_BUDGET_KB);
});
