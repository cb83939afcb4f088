import { expectAccessible } from './support/looks';
import { expect, test } from './support/test';

test('the shell fits 320 px, and its menu works by keyboard', async ({ campus, phone }) => {
  const page = await phone(await campus.makeUser(), { viewport: { width: 320, height: 640 } });
  await page.goto('/help');
  await expect(page.getByRole('navigation', { name: 'Main' }).getByRole('link')).toHaveText([
    'Home',
    'Teams',
    'Quests',
    'Competitions',
    'Profile',
  ]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await expectAccessible(page);

  const more = page.getByRole('button', { name: 'More' });
  await expect(more).toBeEnabled();
  await more.press('Enter');
  await expect(page.getByRole('dialog').getByRole('link')).toHaveText([
    'Enter a code',
    'Locations',
    'Arcade',
  ]);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(more).toBeFocused();
});

test('an unknown address answers 404 with a way on', async ({ laptop, consoleErrors }) => {
  consoleErrors.allow(/status of 404/);
  const page = await laptop();
  expect((await page.goto('/no-such-page')).status()).toBe(404);
  await expect(page.getByRole('banner').getByRole('link', { name: 'Sign in' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Get help' }).click();
  await expect(page.getByRole('heading', { name: 'Scoring' })).toBeVisible();

  const mistyped = await page.request.post('/api/v1/competitions/1/no-such-route');
  expect([mistyped.status(), (await mistyped.json()).code]).toEqual([404, 'not_found']);
});

test('a form keeps what was typed before its script came, after a refusal, and with no signal', async ({
  phone,
  consoleErrors,
}) => {
  const page = await phone();
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/_next/**/*.js', (route) => released.then(() => route.continue()));
  await page.goto('/sign-up', { waitUntil: 'commit' });

  const email = page.getByRole('textbox', { name: /email/i });
  const submit = page.locator('main button[type=submit]').first();
  await email.fill('not an address');
  await email.press('Enter');
  await expect(submit).toBeDisabled();
  release();
  await submit.click();
  await expect(email).toHaveAccessibleDescription(/not an email address/);
  await expect(email).toBeFocused();
  await expect(email).toHaveValue('not an address');
  await expect(page).toHaveURL(/\/sign-up$/);

  consoleErrors.allow(/ERR_INTERNET_DISCONNECTED/);
  await page.context().setOffline(true);
  await email.fill('ada@example.edu');
  await submit.click();
  await expect(page.getByRole('main').getByRole('alert')).toContainText('No connection');
  await expect(email).toHaveValue('ada@example.edu');
});

test('Back closes a dialog on any page, and then leaves it', async ({ campus, phone }) => {
  const page = await phone(await campus.makeUser());
  await page.goto('/quests');
  await page.getByRole('link', { name: 'Design a quest' }).first().click();
  await page.getByRole('button', { name: 'Paste a list' }).click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page).toHaveURL('/quests/new');
  await page.goBack();
  await expect(page).toHaveURL('/quests');
});
