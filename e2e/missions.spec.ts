import { ALL_FORMATS, BufferSource, Input } from 'mediabunny';
import { picture } from '@/tests/games/picture';
import { fixAt } from '@/tests/support/campus-builder';
import { button, heading, link } from './support/controls';
import { tab } from './support/hosting';
import { expectAccessible, expectRoomForLargeText } from './support/looks';
import { approveAll, backToHunt, doMission, missionCard, pickFile, pile } from './support/missions';
import { isKept, startedHunt } from './support/playing';
import { expect, test } from './support/test';

const mission = (title, kind, fields = {}) => ({
  key: title,
  title,
  points: 10,
  task: typeof kind === 'string' ? { kind } : kind,
  ...fields,
});
const listHunt = (campus, missions, quest = {}, options = {}) =>
  startedHunt(campus, { quest: { stops: 0, missions, ...quest }, ...options });
const score = (page, points) => button(page, `Our score: ${points} points`);
const clip = (name) => `tests/fixtures/videos/${name}`;
const QUESTION = { type: 'text', prompt: 'Which tree is this?', answers: ['sycamore'], attempts: 3 };

async function controlRoom(laptop, hunt, name) {
  const host = await laptop(hunt.huntMaster);
  await host.goto(`${hunt.path}/control?tab=${name}`);
  await expect(button(host, 'Pause')).toBeEnabled();
  return host;
}

test('a team plays a list with no places, and hosts judge it', async ({ campus, phone, laptop }) => {
  const missions = [
    mission('One bench', 'photo', {
      category: 'Outdoors',
      text: 'Everyone on it. See www.example.edu/benches.',
    }),
    mission(
      'The tree',
      { kind: 'question', question: QUESTION, wrongCost: 2 },
      { category: 'Outdoors', reveal: 'OW' },
    ),
    mission('Ask a librarian', 'text', { category: 'Library' }),
    mission('The desk', 'station', { category: 'Library', closesAfterSeconds: 600 }),
    mission('The safe', { kind: 'code', word: 'owls' }, { after: ['The tree'] }),
  ];
  const hunt = await listHunt(campus, missions, {}, { members: 1 });
  const [page, mate] = [await phone(hunt.player), await phone(hunt.team.members[0])];
  await page.addInitScript(() => (navigator.geolocation.watchPosition = () => console.error('asked where')));
  for (const device of [page, mate]) await device.goto(hunt.playPath);
  await expect(page.getByRole('region', { name: 'Closing soon' })).toContainText('The desk');
  // A team that has scored nothing is not told that it leads.
  await button(mate, /^Standings/).tap();
  await expect(mate.getByRole('list', { name: 'Standings' })).toContainText(hunt.team.name);
  await button(mate, 'Close').tap();
  await expect(button(mate, /^Standings/)).toHaveAccessibleName('Standings');
  await expect(page.getByRole('group', { name: 'Map of the hunt' })).toBeHidden();
  await expect(missionCard(page, 'The safe')).toBeHidden();
  await expectRoomForLargeText(page.getByRole('region', { name: 'Your hunt' }));

  await test.step('a question reveals a secret and opens a code', async () => {
    await missionCard(page, 'The tree').tap();
    await page.getByLabel('Your answer').fill('oak');
    await button(page, 'Answer').tap();
    await expect(page.getByText('Not right')).toBeVisible();
    await page.getByLabel('Your answer').fill('sycamore');
    await button(page, 'Answer').tap();
    await expect(heading(page, 'That’s right!')).toBeFocused();
    await expectRoomForLargeText(page.getByRole('dialog'));
    await page.keyboard.press('Escape');
    await expect(page.locator('li:focus'), 'the focus is on the card beside it').toContainText('One bench');
    await expect(page.locator('li:focus')).toHaveCSS('outline-style', 'solid');
    await button(mate, 'Notebook 1').tap();
    await expect(mate.getByRole('dialog')).toContainText('OW');
    await button(mate, 'Close').tap();
    await missionCard(mate, 'The safe').tap();
    await mate.getByLabel('Code', { exact: true }).fill('bats');
    await button(mate, 'Send the code').tap();
    await expect(mate.getByText('That is not the code for this mission.')).toBeVisible();
    await mate.getByLabel('Code', { exact: true }).fill('Owls');
    await button(mate, 'Send the code').tap();
    await backToHunt(mate);
    await pile(page, 'Done 2').tap();
    await expect(missionCard(page, 'The safe')).toContainText(`Done by ${hunt.team.members[0].nickname}`);
    await pile(page, 'To do').tap();
  });

  await test.step('the rest goes to the hosts', async () => {
    await missionCard(page, 'One bench').tap();
    await expect(link(page, 'www.example.edu/benches')).toHaveAttribute(
      'href',
      'https://www.example.edu/benches',
    );
    await pickFile(page, await picture(800, 600));
    await page.getByLabel('Caption').fill('All & sundry');
    await expectRoomForLargeText(page.getByRole('dialog'));
    await button(page, 'Send to the hosts').tap();
    await expect(heading(page, 'With the hosts')).toBeVisible();
    await backToHunt(page);
    await doMission(page, 'Ask a librarian', 'Six.');
    await missionCard(page, 'The desk').tap();
    await button(page, 'We are here').tap();
    await expect(page.getByRole('region', { name: 'Your pass' })).toContainText('Show this');
    await backToHunt(page);
    await expect(pile(page, 'Waiting 3')).toBeVisible();
    await expect(heading(page, 'You have finished!')).toBeHidden();
  });

  const host = await controlRoom(laptop, hunt, 'review');
  await test.step('one is sent back, one gets a share and a bonus, and the rest is approved', async () => {
    await expect(tab(host, 'Review 3')).toBeVisible();
    await expect(tab(host, 'Stops')).toBeHidden();
    await expect(host.getByText('All & sundry')).toBeVisible();
    await expectRoomForLargeText(host.getByRole('tabpanel'));
    await button(host, /^Look closer: Open answer by/).click();
    const answer = host.getByRole('dialog');
    await answer.getByLabel('Note to the sender').fill('Six what?');
    await button(answer, 'Send back').click();
    await expect(page.getByRole('region', { name: 'Sent back' })).toContainText('Six what?');
    await button(host, /^Look closer: Station by/).click();
    await host.getByLabel('% of points').fill('50');
    await host.getByLabel('Bonus').fill('15');
    await button(host, 'Approve').click();
    await approveAll(host, 1);
    await expect(score(page, 48)).toBeVisible();
    await doMission(page, 'Ask a librarian', 'Six floors.');
    await approveAll(host, 1);
    await expect(heading(page, 'You have finished!')).toBeVisible();
  });

  await tab(host, 'Teams').click();
  await expect(host.getByRole('row', { name: hunt.team.name })).toContainText('5/5');
  await button(page, /^Standings/).tap();
  await expect(page.getByRole('list', { name: 'Standings' })).toContainText('5 missions done');
});

test('the list, a draft and a photo survive a reload in a dead zone', async ({
  campus,
  phone,
  consoleErrors,
}) => {
  consoleErrors.allow(/net::ERR_/);
  const hunt = await listHunt(campus, [
    mission('A duck', { kind: 'photo', review: 'after' }),
    mission('A poem', 'text'),
    mission('A walk', 'tick'),
    mission('A tree', { kind: 'question', question: QUESTION }),
  ]);
  const page = await phone(hunt.player, { serviceWorkers: 'allow' });
  await page.goto(hunt.playPath);
  await expect(missionCard(page, 'A duck')).toBeVisible();
  await expect.poll(() => isKept(page, hunt.playPath)).toBe(true);

  await page.context().setOffline(true);
  await doMission(page, 'A duck', await picture(800, 600));
  await doMission(page, 'A walk');
  await doMission(page, 'A tree', 'oak');
  await missionCard(page, 'A poem').tap();
  await page.getByLabel('Your answer').fill('Roses are');
  await page.reload();
  await missionCard(page, 'A poem').tap();
  await expect(page.getByLabel('Your answer')).toHaveValue('Roses are');
  await button(page, 'Close').tap();
  await pile(page, 'Waiting 3').tap();
  await missionCard(page, 'A duck').tap();
  await expect(heading(page, 'Waiting for a signal')).toBeVisible();
  await expect(page.getByAltText('Your team’s photo')).toHaveJSProperty('naturalWidth', 800);
  await expectAccessible(page);

  await page.context().setOffline(false);
  await expect(heading(page, 'Great shot!')).toBeVisible();
  await backToHunt(page);
  await expect(score(page, 20)).toBeVisible();
  await pile(page, 'To do').tap();
  await expect(missionCard(page, 'A tree')).toContainText('the last try did not count');
  expect(
    await campus.db().collection('submissions').countDocuments({ competitionId: hunt.competition.id }),
  ).toBe(3);
});

test('work that waited while the team did its mission is not called a failure', async ({
  campus,
  phone,
  consoleErrors,
}) => {
  consoleErrors.allow(/net::ERR_/);
  const hunt = await listHunt(
    campus,
    [mission('A walk', 'tick'), mission('A poem', 'text')],
    {},
    { members: 1 },
  );
  const page = await phone(hunt.player);
  await page.goto(hunt.playPath);
  await missionCard(page, 'A walk').tap();
  await page.context().setOffline(true);
  await button(page, 'Mark as done').tap();
  await expect(heading(page, 'Waiting for a signal')).toBeVisible();

  const [teammate] = hunt.team.members;
  const { items } = await campus.ok(teammate, 'GET', `${hunt.path}/missions`);
  await campus.ok(teammate, 'POST', `${hunt.path}/missions/${items[0].id}/submissions`, {});
  await page.context().setOffline(false);
  await expect(page.getByRole('dialog')).toContainText('This was done in the meantime');
  await expect(page.getByRole('dialog')).not.toContainText('not taken');
});

test('a video is shrunk on the phone, and one that cannot be played is a download', async ({
  campus,
  phone,
  laptop,
}) => {
  const hunt = await listHunt(campus, [mission('A cheer', 'video'), mission('A dance', 'video')]);
  const page = await phone(hunt.player);
  await page.goto(hunt.playPath);
  await missionCard(page, 'A cheer').tap();
  await pickFile(page, clip('forty-seconds.mp4'));
  await expect(page.getByText('at most 30 seconds, and this one lasts 40')).toBeVisible();
  await pickFile(page, clip('full-hd.mp4'));
  await button(page, 'Send to the hosts').tap();
  await backToHunt(page);
  await missionCard(page, 'A dance').tap();
  await pickFile(page, clip('iphone.mov'));
  await button(page, 'Send to the hosts').tap();
  await backToHunt(page);

  const host = await controlRoom(laptop, hunt, 'review');
  await expect(host.getByLabel(`Video by ${hunt.team.name} for A cheer`, { exact: true })).toHaveJSProperty(
    'videoWidth',
    960,
  );
  const saved = host.waitForEvent('download');
  await link(host, 'Download the video').click();
  const bytes = Buffer.concat(await (await (await saved).createReadStream()).toArray());
  const track = await new Input({
    formats: ALL_FORMATS,
    source: new BufferSource(bytes),
  }).getPrimaryVideoTrack();
  expect([await track.getCodec(), bytes.includes('40.3519')]).toEqual(['hevc', false]);
});

test('bingo counts a line, while hosts add, correct and withdraw missions', async ({
  campus,
  phone,
  laptop,
}) => {
  const books = [
    'A poem',
    'A play',
    'A comic',
    'A book in translation',
    'A memoir',
    'A first novel',
    'A myth',
    'An atlas',
  ];
  const bingo = { size: 3, freeCentre: true, linePoints: 50 };
  const hunt = await listHunt(
    campus,
    books.map((title) => mission(title, 'tick', title === 'A myth' ? { reveal: 'Icarus' } : {})),
    { bingo },
  );
  const page = await phone(hunt.player);
  await page.goto(hunt.playPath);
  const card = page.getByRole('region', { name: 'Bingo card' });
  await doMission(page, 'A poem');
  await button(card, /^An atlas/).tap();
  await button(page, 'Mark as done').tap();
  await backToHunt(page);
  await expect(card).toContainText('Bingo! 1 line');
  await expect(score(page, 70)).toBeVisible();
  await expectRoomForLargeText(page.getByRole('region', { name: 'Your hunt' }));

  const host = await controlRoom(laptop, hunt, 'missions');
  await button(host, 'Add a mission').click();
  await host.getByLabel('Title').fill('A cookbook');
  await expectAccessible(host);
  await button(host, 'Add and announce').click();
  await expect(missionCard(page, 'A cookbook')).toBeVisible();
  await button(host, 'Correct A play').click();
  await host.getByLabel('Title').fill('A comedy');
  await button(host, 'Save the mission').click();
  await expect(missionCard(page, 'A comedy')).toBeVisible();
  await button(host, 'Withdraw A myth').click();
  await button(host, 'Withdraw it').click();
  await expect(missionCard(page, 'A myth')).toBeHidden();
  await button(page, 'Notebook 1').tap();
  await expect(page.getByRole('dialog')).toContainText('Icarus');
  await expectRoomForLargeText(host.getByRole('tabpanel'));
});

test('with stops too, the list is a tap from the map, and a find says what remains', async ({
  campus,
  phone,
}) => {
  const designer = await campus.makeUser();
  const { id: pictureId } = await campus.ok(designer, 'POST', '/quests/pictures', await picture(400, 300));
  const stops = [{ cluePictureId: pictureId, cluePictureAlt: 'A bronze owl', room: 'Floor 2, room 210' }, {}];
  const missions = [mission('Say hello', 'tick'), mission('Count the owls', 'text', { atStop: 1 })];
  const plan = { floorPlanId: pictureId, floorPlanAlt: 'The second floor' };
  const hunt = await startedHunt(campus, { quest: { designer, stops, missions, ...plan } });
  const run = await campus.ok(hunt.player, 'POST', `${hunt.path}/clues`);
  const page = await phone(hunt.player);
  await page.goto(hunt.playPath);
  await expect(page.getByAltText('A bronze owl')).toHaveJSProperty('naturalWidth', 400);
  await expect(page.getByText('Floor 2, room 210')).toBeVisible();
  await button(page, 'Floor plan').tap();
  await expect(page.getByAltText('The second floor')).toBeVisible();
  await page.goBack();

  await button(page, 'Missions 1').tap();
  await expect(missionCard(page, 'Say hello')).toBeVisible();
  await button(page, 'Map').tap();
  await expect(heading(page, 'Clue 1 of 2')).toBeVisible();
  await campus.ok(hunt.player, 'POST', `${hunt.path}/check-ins`, {
    stopId: run.stops[0].id,
    fixes: [fixAt(hunt.places[0])],
  });
  await expect(heading(page, `1 mission left at ${hunt.places[0].name}`)).toBeVisible();
  await doMission(page, 'Count the owls', 'Three.');
  await expect(heading(page, /left at/)).toBeHidden();
});

test('a test walk plays missions, with the designer as the judge', async ({ campus, phone }) => {
  const game = { kind: 'game', settings: { game: 'digit-dilemma', level: 'easy' }, question: QUESTION };
  const missions = [mission('A duck', 'photo'), mission('A puzzle', game, { after: ['A duck'] })];
  const quest = await campus.makeQuest({ stops: 0, missions });
  const page = await phone(quest.designer);
  await page.goto(`/quests/${quest.id}/test-walk`);
  await button(page, 'Play the missions').tap();
  await missionCard(page, 'A duck').tap();
  await pickFile(page, await picture(800, 600));
  await button(page, 'Send to the hosts').tap();
  await button(page, 'Approve it').tap();
  await expect(heading(page, 'Approved!')).toBeVisible();
  await backToHunt(page);
  await page.reload();
  await missionCard(page, 'A puzzle').tap();
  await expect(button(page, 'Guess')).toBeVisible();
  await button(page, 'Answer a question instead').tap();
  await page.getByLabel('Your answer').fill('sycamore');
  await button(page, 'Answer').tap();
  await backToHunt(page);
  await expect(score(page, 20)).toBeVisible();
});

test('a hunt that is only a list shows its heading before any script has run', async ({ campus, phone }) => {
  const hunt = await startedHunt(campus, {
    teams: 1,
    quest: { stops: 0, missions: [mission('Wave', 'tick')] },
  });
  const page = await phone(hunt.player, { javaScriptEnabled: false });
  await page.goto(hunt.playPath);
  await expect(heading(page, 'Missions')).toBeVisible();
});
