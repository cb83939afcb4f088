import { DAY_MS, HOUR_MS } from '@/lib/rules/time';
import { button, tap } from './support/controls';
import { expect, test } from './support/test';

test('after the final results nobody is playing or has a trophy for nothing, and it can be run again', async ({
  campus,
  laptop,
}) => {
  const { huntMaster, path, teams } = await campus.makeHunt({ teams: 1, members: 0 });
  const [{ captain }, helper] = [teams[0], await campus.makeUser()];
  await campus.ok(huntMaster, 'POST', `${path}/staff`, { username: helper.username });
  await campus.ok(huntMaster, 'POST', `${path}/start`);
  await campus.ok(captain, 'POST', `${path}/clues`);
  await campus.ok(huntMaster, 'POST', `${path}/end`);
  await campus.moveClockTo(campus.now() + HOUR_MS);

  const player = await laptop(captain);
  await player.goto('/profile');
  const result = player.getByRole('listitem').filter({ hasText: '0 points' });
  await expect(result.locator('.lucide-flag')).toBeVisible();
  await expect(result).not.toContainText('1st');
  const share = await campus.ok(captain, 'PUT', `${path}/share`);
  for (const page of [`${path}/results`, `${path}/results/${teams[0].id}`, share.url])
    expect(await (await player.request.get(page)).text(), page).not.toMatch(/[> ]1st\b/);

  const page = await laptop(huntMaster);
  await page.goto(`${path}/control`);
  await expect(page.getByRole('region', { name: 'The clock' })).toContainText(/Final.*Did not finish1/);
  await expect(page.getByRole('main')).not.toContainText('Playing');

  await page.goto(`${path}/edit`);
  await page.getByRole('link', { name: 'Duplicate' }).click();
  await expect(page.getByText('Lasts 2 hours')).toBeVisible();
  await expect(page.getByRole('checkbox', { name: helper.nickname })).toBeChecked();
  await tap(page, 'Schedule competition');
  await expect(page).toHaveURL(/\/teams$/);
  const again = new URL(page.url()).pathname.replace(/\/teams$/, '');
  expect((await campus.ok(helper, 'GET', again)).role).toBe('staff');
});

test('an invitation that lapses on an open page loses its Accept button', async ({ campus, phone }) => {
  const [team, user] = [await campus.makeTeam(), await campus.makeUser()];
  await campus.ok(team.captain, 'POST', `/teams/${team.id}/invitations`, { emails: user.email });
  const [waits, taps] = [await phone(user), await phone(user)];
  for (const page of [waits, taps]) {
    await page.goto('/invitations');
    await expect(button(page, 'Accept')).toBeEnabled();
  }
  await campus.moveClockTo(campus.now() + 4 * DAY_MS);
  await waits.clock.setSystemTime(campus.now());
  // This phone's clock is wrong, so only the refusal can tell it.
  await tap(taps, 'Accept');
  for (const page of [waits, taps]) await expect(button(page, 'Accept')).toBeHidden();
});
