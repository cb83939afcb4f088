import { picture } from '@/tests/games/picture';
import { button, heading, link } from './support/controls';
import { expectAccessible } from './support/looks';
import { expect, test } from './support/test';

test('the demo goes from its front page to a find, a photo, the feed and the big screen, and keeps the find', async ({
  startCampus,
  phone,
}) => {
  const campus = await startCampus({ command: 'demo', smtp: false });
  const page = await phone(undefined, { campus });
  await page.goto('/');
  await expectAccessible(page);

  await expect(button(page, 'Find a stop')).toBeInViewport();
  await button(page, 'Find a stop').click();
  await button(page, 'Open the first clue').click();
  await button(page, 'Walk me there').click();
  await expect(heading(page, 'Found it!')).toBeVisible({ timeout: 40_000 });

  await page.goBack();
  await link(page, 'Send a photo').click();
  // Android offers its camera only with `capture`, and its library only without.
  const pickBy = async (name: RegExp) =>
    (await Promise.all([page.waitForEvent('filechooser'), button(page, name).click()]))[0];
  expect(await (await pickBy(/^Take/)).element().getAttribute('capture')).toBe('environment');
  const library = await pickBy(/^Choose/);
  expect(await library.element().getAttribute('capture')).toBeNull();
  await library.setFiles({ name: 'us.jpg', mimeType: 'image/jpeg', buffer: await picture(800, 600) });
  await button(page, /^Send/).click();
  await expect(page.getByRole('dialog')).toContainText('+20 points');
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.goBack();
  await link(page, 'Cheer in the feed').click();
  await button(page, 'Enlarge').first().click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(heading(page, 'Feed')).toBeVisible();
  await page.goBack();
  await link(page, 'Watch the big screen').click();
  await expect(page.locator('[data-big-screen]')).toContainText('Clue Crew');

  const running = await campus.db().collection('competitions').findOne({ name: 'Dragon Duck' });
  const readRun = async () => (await page.request.get(`/api/v1/competitions/${running._id}/play`)).json();
  const { score } = await readRun();
  expect(score).toBeGreaterThan(0);

  await page.context().clearCookies();
  await page.goto('/');
  await button(page, /^Player/).click();
  await expect(heading(page, 'Hello, Otter')).toBeVisible();
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await page.goto('/reset-password?email=otter@example.edu&sent=1');
  await expect(page.getByRole('main').getByText(/demo sends no/)).toHaveCount(1);
  await expect(link(page, 'mail page')).toHaveAttribute('href', '/demo/mail');

  await page.goto('/demo');
  await campus.stop();
  await campus.startAgain();
  expect((await readRun()).score).toBe(score);
  expect(await campus.db().collection('competitions').countDocuments()).toBe(4);

  await button(page, /^Captain/).click();
  await expect(page.getByRole('main')).toContainText('Return of the Dragon');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Mail sent' }).click();
  await expect(page.getByRole('main')).toContainText('Return of the Dragon');
  await expectAccessible(page);
});

test('nothing of the demo is reachable in the real thing', async ({ campus }) => {
  for (const path of ['/demo', '/demo/mail']) expect((await fetch(campus.url + path)).status).toBe(404);
  expect((await campus.call('POST', '/demo/sign-in', { body: { role: 'admin' } })).status).toBe(404);
  expect(await (await fetch(campus.url)).text()).not.toMatch(/Try it as|See it in a minute/);
});
