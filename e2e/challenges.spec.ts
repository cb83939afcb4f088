import sharp from 'sharp';
import { picture } from '@/tests/games/picture';
import { fixAt } from '@/tests/support/campus-builder';
import { button, heading } from './support/controls';
import { counter, tapNumber } from './support/gaming';
import { expectAccessible } from './support/looks';
import { startedHunt } from './support/playing';
import { expect, test } from './support/test';

const QUESTION = { type: 'text', prompt: 'Which tree is this?', answers: ['sycamore'], attempts: 3 };

test('a quest with a question, a photo and a game adds up', async ({
  campus,
  phone,
  laptop,
  consoleErrors,
}) => {
  const stops = [
    { challenge: { kind: 'question', question: QUESTION } },
    { challenge: { kind: 'photo', prompt: 'Everyone jump!', points: 70 } },
    {
      challenge: {
        kind: 'game',
        points: 200,
        settings: { game: 'digit-dilemma', level: 'easy' },
        question: QUESTION,
      },
    },
  ];
  const hunt = await startedHunt(campus, { members: 1, quest: { stops } });
  const { player, path, places } = hunt;
  const [page, mate] = [await phone(player), await phone(hunt.team.members[0])];
  await page.goto(hunt.playPath);
  const challengeAt = (device, index) => button(device, new RegExp(`^Challenge at ${places[index].name}`));
  async function find(index) {
    const run = await campus.ok(player, 'POST', `${path}/clues`);
    await campus.ok(player, 'POST', `${path}/check-ins`, {
      stopId: run.stops[index].id,
      fixes: [fixAt(places[index])],
    });
    await expect(challengeAt(page, index)).toBeVisible();
  }

  await test.step('the question', async () => {
    await find(0);
    await challengeAt(page, 0).tap();
    await page.getByLabel('Your answer').fill('oak');
    await button(page, 'Answer').tap();
    await expect(counter(page, 'Attempts left')).toHaveText('2');
    await expectAccessible(page);
    await page.getByLabel('Your answer').fill('Sicamore ');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog')).toContainText('+50 points');
    await button(page, 'Back to the hunt').tap();
    await expect(challengeAt(page, 0)).toBeHidden();
  });

  await test.step('the photo, taken with no signal, declined, and approved', async () => {
    consoleErrors.allow(/net::ERR_/);
    await find(1);
    await challengeAt(page, 1).tap();
    await expect(page.getByText('Everyone jump!')).toBeVisible();
    await button(page, 'Close').tap();
    await page.context().setOffline(true);
    await challengeAt(page, 1).tap();
    const buffer = await picture(3200, 2400);
    async function send() {
      await page
        .locator('input[type=file]')
        .setInputFiles({ name: 'us.jpg', mimeType: 'image/jpeg', buffer });
      await button(page, 'Send to the hosts').tap();
    }
    await send();
    await expect(page.getByRole('dialog')).toContainText('Waiting for a signal');
    await expect(page.getByAltText('Your team’s photo')).toHaveJSProperty('naturalWidth', 1600);
    await page.context().setOffline(false);
    await expect(page.getByText('With the hosts')).toBeVisible();

    const host = await laptop(hunt.huntMaster);
    await host.goto(`${path}/control`);
    await expect(button(host, 'Pause')).toBeEnabled();
    await host.getByRole('tab', { name: 'Photos 1' }).click();
    await button(host, 'One at a time').click();
    const card = host.getByRole('group', { name: `Photo by ${hunt.team.name}` });
    await expect(card.getByRole('img')).toHaveJSProperty('naturalWidth', 1600);
    await expect(card).toContainText('Everyone jump!');
    await host.getByLabel('Note to the sender').fill('Feet off the ground, please.');
    await expectAccessible(host);
    await button(host, 'Send back').click();
    await expect(page.getByRole('dialog').getByText('Feet off the ground, please.')).toBeVisible();
    await expect(host.getByText('Nothing is waiting')).toBeVisible();
    await send();
    await button(host, 'Approve').click();
    await expect(page.getByRole('dialog')).toContainText('+70 points');
    await expectAccessible(page);
    await page.getByRole('link', { name: 'See the gallery' }).click();
    const shown = page.getByAltText(`${hunt.team.name}: Everyone jump!`);
    const stored = await page.request.get(await shown.locator('..').getAttribute('href'));
    expect(await sharp(await stored.body()).metadata()).toMatchObject({ width: 1600, height: 1200 });
    await page.goBack();
  });

  await test.step('the game, on two phones', async () => {
    await find(2);
    await mate.goto(hunt.playPath);
    let deal;
    const dealt = new Promise((resolve) => (deal = resolve));
    await mate.route('**/game', (route) => dealt.then(() => route.continue()));
    for (const device of [page, mate]) await challengeAt(device, 2).tap();
    const instead = button(mate, 'Answer a question instead');
    await instead.tap({ trial: true });
    const whileLoading = await instead.boundingBox();
    deal();
    await expect(button(mate, 'Guess')).toBeVisible();
    expect(await instead.boundingBox(), 'the board moves nothing under a finger').toEqual(whileLoading);
    await instead.tap();
    await expect(mate.getByText(QUESTION.prompt)).toBeVisible();
    await button(mate, 'Play the game instead').tap();
    const { state } = await campus
      .db()
      .collection('savedGames')
      .findOne({ competitionId: hunt.competition.id, game: 'digit-dilemma' });
    for (const tries of [1, 2, 3, 4, 5]) {
      await tapNumber(page, ((state.secret + tries - 1) % 20) + 1, 'Guess');
      await expect(counter(mate, 'Attempts')).toHaveText(String(tries));
    }
    await tapNumber(mate, state.secret, 'Guess');
    await expect(heading(page, 'You got it!')).toBeVisible();
    await expect(page.getByRole('dialog')).toContainText('+180 points');
    await button(page, 'Back to the hunt').tap();
  });

  // Three stops, their speed, finding them all, and the three challenges.
  const total = 300 + 150 + 75 + (50 + 70 + 180);
  expect((await campus.ok(player, 'GET', `${path}/play`)).score).toBe(total);
  await expect(page.getByRole('button', { name: new RegExp(String(total)) })).toBeVisible();
});

test('a designer gives a stop a game with a question beside it', async ({ campus, laptop }) => {
  const quest = await campus.makeQuest({ stops: 1 });
  const page = await laptop(quest.designer);
  await page.goto(`/quests/${quest.id}/edit`);
  await expect(button(page, 'Save quest')).toBeEnabled();
  await button(page, /^Edit stop 1/).click();
  await page.getByRole('radio', { name: 'Game', exact: true }).check();
  await page.getByLabel('Which game').selectOption('Word Storm');
  await page.getByLabel('Deck').selectOption('HTML, CSS and JavaScript');
  await page.getByLabel('Accepted answers').fill('anchor');
  await page.getByLabel('Try an answer').fill('it is the anchor');
  await expect(page.getByText('That counts as wrong.')).toBeVisible();
  await page.getByLabel('What counts').selectOption('contains');
  await expect(page.getByText('That counts as right.')).toBeVisible();
  await page.getByRole('radio', { name: 'Multiple choice' }).check();
  await page.getByLabel('Choice 1', { exact: true }).fill('<a>');
  await page.getByLabel('Choice 2', { exact: true }).fill('<p>');
  await page.getByLabel('Choice 1 is right').check();
  // The mark goes where its choice goes.
  await page.getByLabel('Move choice 2 up').click();
  await expect(page.getByLabel('Choice 2 is right')).toBeChecked();
  await button(page, 'Save quest').click();
  const prompt = page.getByLabel('The question', { exact: true });
  await expect(prompt).toHaveAccessibleDescription('Write some text.');
  await expectAccessible(page);

  await prompt.fill('Which makes a link?');
  await page.getByLabel('Challenge points').fill('80');
  await button(page, 'Save quest').click();
  await expect(page).not.toHaveURL(/edit/);
  const { challenge } = await campus.db().collection('questLocations').findOne({ questId: quest.id });
  expect(challenge).toEqual({
    kind: 'game',
    points: 80,
    settings: { game: 'word-storm', level: 'easy', deck: 'web-terms' },
    question: {
      type: 'choice',
      prompt: 'Which makes a link?',
      choices: ['<p>', '<a>'],
      correct: 1,
      attempts: 1,
    },
  });
});
