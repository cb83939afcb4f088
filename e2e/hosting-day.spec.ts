import { offsetPoint } from '@/lib/rules/position/geo';
import { MINUTE_MS } from '@/lib/rules/time';
import { button, heading } from './support/controls';
import { standAt } from './support/devices';
import { act, tab } from './support/hosting';
import { expectAccessible } from './support/looks';
import { openFirstClue, secondsLeft } from './support/playing';
import { expect, test } from './support/test';

test('a day with a host and two teams: an appeal, a pause, a closed stop, a freeze and the reveal', async ({
  campus,
  phone,
  laptop,
}) => {
  const stops = ['Bell Tower', 'Flooded Pond', 'Old Library'].map((name) => ({ location: { name } }));
  const { path, competition, quest, teams, huntMaster } = await campus.makeHunt({
    members: 0,
    quest: { stops },
  });
  const [tower, , library] = quest.locations;
  const [owlsName, foxesName] = teams.map(({ name }) => name);
  await campus.moveClockTo(new Date(competition.startsAt));
  const [host, owls, foxes] = await Promise.all([
    laptop(huntMaster),
    phone(teams[0].captain),
    phone(teams[1].captain),
  ]);
  const onBoth = (step) => Promise.all([owls, foxes].map(step));

  await host.goto(path);
  await host.getByRole('link', { name: 'Control room' }).click();
  await expect(host.getByText('Nothing needs you')).toBeVisible();
  await onBoth((page) => standAt(page, offsetPoint(tower, 80, 0)));
  await onBoth((page) => openFirstClue(page, `${path}/play`));
  await expect(host.getByRole('img', { name: 'Bell Tower: 2 teams heading there' })).toHaveText('2');

  await test.step('an appeal', async () => {
    await standAt(foxes, tower);
    await expect(heading(foxes, 'Found it!')).toBeVisible();
    await act(owls, 'Appeal', { 'What do you see': 'The gate is locked' }, 'Send the appeal');
    const appeal = host.getByRole('listitem').filter({ hasText: owlsName });
    await expect(appeal).toContainText(/Bell Tower.*(262 ft|80 m) from the centre.*The gate is locked/);
    await expectAccessible(host);
    await button(host, 'Grant').click();
    await expect(button(owls, 'Our score: 150 points')).toBeVisible();
    await expect(host.getByText('Nothing needs you')).toBeVisible();
  });

  await test.step('a pause', async () => {
    await onBoth((page) => button(page, 'Open the next clue').click());
    await onBoth((page) => expect(heading(page, 'Clue 2 of 3')).toBeVisible());
    await act(host, 'Pause', { 'What should teams do': 'Lightning. Go indoors.' }, 'Pause now');
    await onBoth((page) => expect(page.getByText('Lightning. Go indoors.')).toBeVisible());
    await expect(button(owls, 'Paused')).toBeDisabled();
    const left = await secondsLeft(owls);

    await campus.moveClockTo(campus.now() + 40 * MINUTE_MS);
    await expect(host.getByText(/Paused for 40:/)).toBeVisible();
    await act(host, 'Resume', {}, 'Resume now');
    await expect(button(owls, 'Check in')).toBeEnabled();
    await expect.poll(async () => Math.abs((await secondsLeft(owls)) - left)).toBeLessThan(30);
  });

  await test.step('a closed stop', async () => {
    await tab(host, 'Stops').click();
    await button(host, 'Manage Flooded Pond').click();
    await act(host, 'Close stop', {}, 'Close it for everyone');
    await onBoth((page) => expect(page.getByText('The stop of clue 2 was closed')).toBeVisible());
    await button(host, 'Close').click();
  });

  await tab(host, 'Screen').click();
  await button(host, 'Make a big-screen link').click();
  const bigScreen = await laptop();
  await bigScreen.goto(await host.getByRole('link', { name: 'Open the big screen' }).getAttribute('href'));
  const board = bigScreen.getByRole('list', { name: 'Standings' });

  await test.step('a freeze', async () => {
    await host.getByLabel('Freeze for the last minutes').fill('120');
    await button(host, 'Set the freeze').click();
    await expect(host.getByText('The standings are frozen')).toBeVisible();
    await button(owls, 'Open the next clue').click();
    await standAt(owls, library);
    // Two stops with their whole speed bonus, and a quarter of their value for completing without the closed one.
    await expect(button(owls, 'Our score: 350 points')).toBeVisible();

    await tab(host, 'Teams').click();
    await expect(host.getByRole('row').nth(1)).toContainText(new RegExp(`${owlsName}.*350`));
    await button(foxes, /^Standings/).click();
    await expect(foxes.getByRole('dialog')).toContainText('The standings are frozen');
    await expect(foxes.getByRole('dialog')).toContainText(owlsName);
    await expect(foxes.getByRole('dialog')).not.toContainText(/\b350/);
    await expect(board).toContainText(`${owlsName}, 150 points`);
    await foxes.keyboard.press('Escape');
  });

  await test.step('the reveal', async () => {
    await act(host, 'End now', {}, 'End the hunt');
    await expect(foxes.getByText('The podium shows here when the hosts reveal it.')).toBeVisible();
    await tab(host, 'Screen').click();
    await act(host, 'Reveal the standings', {}, 'Reveal now');
    await expect(foxes.getByRole('list', { name: 'Podium' })).toContainText(
      new RegExp(`${owlsName}350 points1st.*${foxesName}150 points2nd`),
    );
    await expect(board).toContainText(`1st: ${owlsName}, 350 points`);
  });

  await tab(host, 'Log').click();
  await expect(host.getByRole('list', { name: 'The hosts’ log' }).getByRole('listitem')).toContainText([
    'Revealed',
    'Ended play early',
    'Closed Flooded Pond',
    'Resumed play after 40 minutes',
    'Paused play',
    `Granted the appeal of ${owlsName} at Bell Tower`,
  ]);
});
