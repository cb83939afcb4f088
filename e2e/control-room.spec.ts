import { randomId } from '@/lib/platform/codes';
import { newRun } from '@/lib/rules/play/moves';
import { button, heading } from './support/controls';
import { act, tab } from './support/hosting';
import { expectAccessible } from './support/looks';
import { openFirstClue, startedHunt } from './support/playing';
import { expect, test } from './support/test';

test('from a phone, a host puts one team and one stop right, and the team sees each at once', async ({
  campus,
  phone,
}) => {
  const hunt = await startedHunt(campus, { teams: 2, members: 1 });
  const [host, player] = await Promise.all([
    phone(hunt.huntMaster, { viewport: { width: 320, height: 700 } }),
    phone(hunt.player),
  ]);
  await openFirstClue(player, hunt.playPath);
  await host.goto(`${hunt.path}/control?tab=stops`);

  await button(host, `Manage ${hunt.places[0].name}`).click();
  await act(host, 'Correct clue', { Clue: 'The <b>north</b> door' }, 'Save the clue');
  await expect(player.getByText('The <b>north</b> door')).toBeVisible();
  await act(host, 'Widen', { 'Radius in feet': '100' }, 'Save the radius');
  expect((await campus.ok(hunt.player, 'GET', hunt.playPath)).stops[0].target.radiusM).toBeCloseTo(30.48);
  await button(host, 'Close').click();

  await tab(host, 'Teams').click();
  await button(host, hunt.team.name).click();
  await act(host, 'Message', { Message: 'Try the other side' }, 'Send to this team');
  await expect(player.getByText('Try the other side')).toBeVisible();

  await button(host, 'Adjust score').click();
  await host.getByLabel('Give or take').selectOption('Take away');
  await host.getByLabel('Points').fill('15');
  await button(host, 'Adjust the score').click();
  await expect(host.getByLabel('Reason')).toBeFocused();
  await host.getByLabel('Reason').fill('Ran on the stairs');
  await button(host, 'Adjust the score').click();
  await expect(player.getByText('The hosts took 15 points: Ran on the stairs')).toBeVisible();

  await act(host, 'More time', { 'Multiply by': '2' }, 'Save the allowance');
  await expect(player.getByRole('timer', { name: 'Time left' })).toContainText(/2[89]:\d\d/);
  await button(host, 'Waive').first().click();
  await button(host, 'Waive it for this team').click();
  await expect(player.getByText('Clue 1 was waived')).toBeVisible();
  await act(host, 'Rename', { Name: 'Polite Owls' }, 'Rename the team');
  await expect(heading(host, 'Polite Owls')).toBeVisible();

  await button(host, 'Move').last().click();
  await host.getByLabel('Move to').selectOption(hunt.teams[1].id);
  await button(host, 'Move the player').click();
  await expect(host.getByRole('list', { name: 'Players' }).getByRole('listitem')).toHaveText([
    new RegExp(hunt.player.nickname),
  ]);

  await act(host, 'Disqualify', { Reason: 'Took a car' }, 'Disqualify the team');
  await expect(player.getByText('Took a car')).toBeVisible();
  await expectAccessible(host);
  await button(host, 'Reinstate').click();
  await expect(button(player, 'Open the next clue')).toBeVisible();
  await expect(host.getByRole('list', { name: 'The hosts’ log' }).getByRole('listitem')).toHaveCount(7);
  await button(host, 'Close').click();
  expect(await host.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test('with 1,000 teams the room holds one page of them, and outlasts a lost signal', async ({
  campus,
  phone,
  consoleErrors,
}) => {
  const hunt = await startedHunt(campus);
  const entries = Array.from({ length: 999 }, (_, index) => ({
    ...{
      _id: randomId(),
      competitionId: hunt.competition.id,
      teamId: randomId(),
      teamName: `Group ${index}`,
    },
    ...{
      status: 'accepted',
      playerIds: [],
      formerPlayerIds: [],
      createdAt: new Date(),
      version: 0,
      ...newRun(index + 1),
    },
  }));
  await campus.db().collection('competitionTeams').insertMany(entries);
  const host = await phone(hunt.huntMaster);
  await host.goto(`${hunt.path}/control?tab=teams`);
  await expect(host.getByRole('table', { name: '1,000 teams' }).getByRole('row')).toHaveCount(51);
  const firstRow = await host.getByRole('row').nth(1).textContent();
  await button(host, 'Next').click();
  await expect(host.getByRole('row').nth(1)).not.toHaveText(firstRow);
  await host.getByLabel('Search by team or stop').fill('group 777');
  await expect(host.getByRole('row')).toHaveText([/Team/, /Group 777/]);
  await expectAccessible(host);

  consoleErrors.allow(/ERR_INTERNET_DISCONNECTED/);
  await button(host, 'Announce').click();
  await host.getByLabel('Message').fill('Pizza at five');
  await host.context().setOffline(true);
  await button(host, 'Send to everyone').click();
  await expect(host.getByRole('dialog')).toContainText('No connection');
  await expect(host.getByText('This screen is out of date')).toBeVisible();
  await expect(host.getByText('Group 777')).toBeVisible();
  await host.context().setOffline(false);
  await button(host, 'Send to everyone').click();
  await expect(host.getByText('This screen is out of date')).toBeHidden();
  await tab(host, 'Log').click();
  await expect(host.getByText('Told everyone: “Pizza at five”')).toHaveCount(1);
});
