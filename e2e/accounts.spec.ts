import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { freePort } from '@/cli/database/loopback';
import { picture } from '@/tests/school/samples';
import { startCampusSignOn } from './support/campus-sign-on';
import { fill, tap } from './support/controls';
import { expectAccessible } from './support/looks';
import { expect, test } from './support/test';

async function signIn(page: Page, email: string, password: string) {
  await fill(page, 'Email address', email);
  await fill(page, 'Password', password);
  await tap(page, 'Sign in');
}

test('a student signs up, edits their profile, resets their password, takes their data and leaves', async ({
  campus,
  phone,
  laptop,
}) => {
  const email = 'robin.q@example.edu';
  const page = await phone();
  await page.goto('/profile/settings');
  await page.getByRole('link', { name: 'Create an account' }).click();
  await expect(page.getByRole('heading', { name: 'Join the hunt' })).toBeVisible();
  await fill(page, 'Email address', email);
  await tap(page, 'Send me a code');
  await fill(page, '6-digit code', (await campus.mailbox.waitFor(email)).code);
  await fill(page, 'Username', 'robin');
  await fill(page, 'Password', 'Password1!');
  await tap(page, 'Create my account');
  await expect(page.getByText('too easy to guess')).toBeVisible();
  await expectAccessible(page);
  await fill(page, 'Password', 'lantern quad pigeon stairs');
  await tap(page, 'Create my account');

  await expect(page).toHaveURL('/profile/settings');
  await fill(page, 'Nickname', 'Robin <3');
  await tap(page, 'Save name');
  await expect(page.getByText('Your name is saved.')).toBeVisible();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'me.png', mimeType: 'image/png', buffer: await picture() });
  await expect(page.getByRole('button', { name: 'Change picture' })).toBeVisible();
  await fill(page, 'Current password', 'lantern quad pigeon stairs');
  await fill(page, 'New password', 'forgotten almost instantly');
  await tap(page, 'Change password');
  await expect(page.getByText('Your password is changed')).toBeVisible();
  await expectAccessible(page);
  await page.goto('/profile');
  await expect(page.getByRole('heading', { name: 'Robin <3' })).toBeVisible();
  await expectAccessible(page);

  const other = await laptop();
  await other.goto('/sign-in?next=/profile/settings');
  await signIn(other, email, 'lantern quad pigeon stairs');
  await expect(other.getByText('do not match an account')).toBeVisible();
  await other.getByRole('link', { name: 'Reset it by mail' }).click();
  await tap(other, 'Send me a code');
  await other.goto((await campus.mailbox.waitFor(email, /password code/)).links[0]);
  await fill(other, 'New password', 'marble orchard violet tram');
  await tap(other, 'Save and sign in');
  await expect(other).toHaveURL('/profile/settings');

  await page.reload();
  await signIn(page, email, 'marble orchard violet tram');
  await tap(page, 'Sign out');
  await expect(page).toHaveURL('/');
  expect((await page.request.get('/api/v1/me')).status()).toBe(401);

  const download = other.waitForEvent('download');
  await other.getByRole('link', { name: 'Download my data' }).click();
  expect(JSON.parse(await readFile(await (await download).path(), 'utf8')).account).toMatchObject({
    email,
    nickname: 'Robin <3',
  });
  await tap(other, 'Delete my account');
  await fill(other, 'Your password', 'marble orchard violet tram');
  await tap(other, 'Delete for good');
  await expect(other.getByText('Your account is deleted.')).toBeVisible();
  expect(await campus.db().collection('users').findOne({ email })).toBeNull();
});

test('single sign-on makes an account, links one on a verified address, and refuses an unverified one', async ({
  startCampus,
  phone,
}) => {
  const port = await freePort();
  const signOn = await startCampusSignOn(`http://localhost:${port}`, {
    s1001: { email: 'new@example.edu', email_verified: true, given_name: 'Noor' },
    s1002: { email: 'Known@example.edu', email_verified: true },
    s1003: { email: 'known@example.edu', email_verified: false },
  });
  const campus = await startCampus({ port, env: signOn.env });
  await campus.makeUser({ email: 'known@example.edu', nickname: 'Known already' });
  const page = await phone(undefined, { campus });

  async function signInAs(campusId: string) {
    await page.context().clearCookies();
    await page.goto('/profile');
    await tap(page, 'Continue with Lakeside ID');
    await fill(page, 'Campus id', campusId);
    await tap(page, 'Log in');
  }

  await signInAs('s1003');
  await expect(page.getByText('did not vouch for your email address')).toBeVisible();
  expect((await page.request.get('/api/v1/me')).status()).toBe(401);
  expect(new URL(page.url()).searchParams.get('next')).toBe('/profile');
  await expectAccessible(page);
  await signInAs('s1001');
  await expect(page.getByRole('heading', { name: 'Noor' })).toBeVisible();
  await signInAs('s1002');
  await expect(page.getByRole('heading', { name: 'Known already' })).toBeVisible();

  signOn.close();
  await page.context().clearCookies();
  await page.goto('/profile');
  await tap(page, 'Continue with Lakeside ID');
  await expect(page.getByText('The sign-in did not go through')).toBeVisible();
  expect(new URL(page.url()).searchParams.get('next')).toBe('/profile');
  await expect.poll(campus.output).toMatch(/"SIGNIN_OAUTH_ERROR","reason":"\w/);
});
