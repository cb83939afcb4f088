import { picture } from '@/tests/games/picture';
import { button, field, heading, link } from './support/controls';
import { act, tab } from './support/hosting';
import { expectAccessible } from './support/looks';
import { approveAll, doMission, pile } from './support/missions';
import { expect, test } from './support/test';

const LIST = `First Friday Hunt

PHOTOS (10 points each)
1. Your team under an arch
2. A bicycle with a basket
3. Something older than the university (25 pts)
4. A door that is not rectangular
5. Everyone balancing on one leg
6. A bird, up close (20 pts)
7. The view from the highest window you can reach
8. A sign with a mistake in it

Ask around
9. What would a final-year student do differently? - 15 points
10. Where is the best cheap lunch? - 15 points
11. How many sides has a fifty-pence piece? (Answer: 7) - 30 points
12. Which river runs through Paris? (Answer: Seine) - 30 points
13. Who has worked here longest? - 15 points

On trust (5 points each)
14. Say hello in three languages
15. Learn every teammate's surname
16. Hold a door for a stranger
17. Refill a water bottle
18. Walk a lap of the quad
19. Wave at another team
20. Record a video of your team's chant [40]
Be back by five!`;

/** Counts every tap that the browser gets, so that none can hide in a helper. */
async function countTaps(page) {
  const taps = { count: 0 };
  await page.exposeFunction('noteTap', () => (taps.count += 1));
  await page.addInitScript(() => addEventListener('pointerdown', () => window.noteTap(), true));
  return taps;
}

const score = (page, points) => button(page, `Our score: ${points} points`);

async function walkUp(page, code, nickname) {
  await page.goto(`/walk-up/${code}`);
  await field(page, 'Nickname').fill(nickname);
  await page.getByLabel('Email address').fill(`${nickname}@example.edu`);
  await button(page, 'Join the hunt').tap();
  await expect(heading(page, 'The hunt starts in')).toBeVisible();
}

test('on an empty campus a pasted list is a QR within ten taps, and two teams play it to a winner', async ({
  emptyCampus,
  phone,
  consoleErrors,
}) => {
  test.setTimeout(240_000);
  consoleErrors.allow(/net::ERR_/);
  const campus = await emptyCampus();
  const host = await phone(await campus.makeUser(), {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const [fox, owl] = [await phone(), await phone()];

  await test.step('from Home to the QR', async () => {
    const taps = await countTaps(host);
    await host.goto('/');
    await host.evaluate((list) => navigator.clipboard.writeText(list), LIST);
    await host.getByRole('navigation').getByRole('link', { name: 'Competitions' }).tap();
    // Home has a link of the same name.
    await expect(heading(host, 'Competitions')).toBeVisible();
    await host.getByRole('link', { name: 'Quick hunt' }).first().tap();
    await button(host, 'Paste a list').tap();
    await field(host, 'Your list').tap();
    await host.keyboard.press('ControlOrMeta+V');
    const read = host.getByRole('list', { name: 'Missions in the list' }).getByRole('listitem');
    await expect(read.nth(10)).toContainText('Answer: 7');
    await expect(read.nth(11)).toContainText('Answer: Seine');
    await expect(read.last()).toContainText('Instructions: Be back by five!');
    await button(host, 'Add 20 missions').tap();
    await expect(host.getByText('20 missions, 280 points.')).toBeVisible();
    await expectAccessible(host);
    await field(host, 'Players on a team').tap();
    await field(host, 'Players on a team').fill('1');
    await button(host, 'Get the QR code').tap();
    await expect(host.getByRole('img', { name: 'QR code to join this competition' })).toBeVisible();
    // Seven, and any that Playwright repeats because the page moved under it.
    expect(taps.count).toBeGreaterThanOrEqual(7);
    expect(taps.count).toBeLessThanOrEqual(10);
  });

  await test.step('two walk-ups, and the start', async () => {
    const code = await host.getByText(/^\w{4}-\w{4}$/).innerText();
    await walkUp(fox, code, 'Fox');
    await walkUp(owl, code, 'Owl');
    await button(host, 'Start now').tap();
    await button(host, 'Start the hunt').tap();
    for (const page of [fox, owl]) await link(page, 'Play').tap();
    await doMission(owl, 'Wave at another team');
    await expect(score(owl, 5)).toBeVisible();
  });

  await test.step('one phone plays on with no signal, and falls behind', async () => {
    await owl.context().setOffline(true);
    await doMission(owl, 'Something older than the university', await picture(640, 480));
    await doMission(owl, 'Which river runs through Paris?', 'the Seine');
    await doMission(owl, 'Where is the best cheap lunch?', 'The van by the gate.');
    await expect(pile(owl, 'Waiting 3')).toBeVisible();

    await doMission(fox, 'How many sides has a fifty-pence piece?', '7');
    await doMission(fox, 'A bird, up close', await picture(480, 640));
    await doMission(fox, 'Walk a lap of the quad');
    await expect(score(fox, 35)).toBeVisible();
    await expect(tab(host, 'Review 1')).toBeVisible();
    await expect(score(owl, 5)).toBeVisible();
  });

  await test.step('its work arrives, the host judges, and it wins', async () => {
    await owl.context().setOffline(false);
    await expect(score(owl, 35)).toBeVisible();
    await tab(host, 'Review 3').tap();
    await approveAll(host, 3);
    await expect(score(owl, 75)).toBeVisible();
    await act(host, 'End now', {}, 'End the hunt');
    await expect(owl.getByRole('list', { name: 'Podium' }).getByRole('listitem')).toHaveText([
      /75 points1stYour team$/,
      /55 points2nd$/,
    ]);
  });

  expect(await campus.db().collection('submissions').countDocuments()).toBe(7);
  expect(await campus.db().collection('locations').countDocuments()).toBe(0);
});
