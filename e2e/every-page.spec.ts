import { readdirSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expectAccessible } from './support/looks';
import { demoSamples, PAGE_VISITS } from './support/page-visits';
import { expectReflow } from './support/reflow';
import { expect, test } from './support/test';

const NARROW = { width: 320, height: 640 };
const VISITS = Object.entries(PAGE_VISITS).flatMap(([role, paths]) => paths.map((path) => ({ role, path })));

/** Such as `/teams/*`, for each page of app/ but the catch-all, which shell.spec.ts visits. */
const ROUTES = readdirSync('app', { recursive: true, encoding: 'utf8' })
  .map((file) => `/${file.replaceAll('\\', '/')}`)
  .filter((file) => file.endsWith('/page.tsx') && !file.includes('[...'))
  .map((file) => file.replace(/\/\(\w+\)|\/page\.tsx/g, '').replace(/\[\w+\]/g, '*') || '/');
const SERVED = new RegExp(`^(/api/v1/.+|${ROUTES.join('|').replaceAll('*', '[^/]+')})$`);

async function expectSoundPage(page: Page, path: string): Promise<void> {
  expect((await page.goto(path)).status()).toBe(200);
  // Next adds this once the page's script has taken over.
  await page.locator('next-route-announcer').waitFor({ state: 'attached' });
  await expect(page).toHaveURL(path);
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(
    page
      .locator('a:visible, button:visible')
      .and(page.getByText('Help', { exact: true }).or(page.getByLabel('Help', { exact: true }))),
  ).toBeVisible();
  await expectAccessible(page);

  const { width, links } = await page.evaluate(() => ({
    width: document.documentElement.scrollWidth,
    links: [...document.links]
      .filter(({ origin }) => origin === location.origin)
      .map((link) => link.pathname),
  }));
  expect(width, 'the page’s width').toBe(NARROW.width);
  expect(
    links.filter((link) => !SERVED.test(link)),
    'links to no page',
  ).toEqual([]);
  await expectReflow(page);
}

test('every page opens, fits 320 px with its text doubled, offers help and passes axe', async ({
  startCampus,
  phone,
  consoleErrors,
}) => {
  test.setTimeout(VISITS.length * 10_000);
  const campus = await startCampus({ command: 'demo', smtp: false });
  const { people, values } = await demoSamples(campus);
  const page = await phone(undefined, { campus, viewport: NARROW, reducedMotion: 'reduce' });

  for (const { role, path } of VISITS) {
    await test.step(`${path} as ${role}`, async () => {
      if (people[role])
        await page.context().addCookies([{ ...(await campus.sessionCookie(people[role])), url: campus.url }]);
      else await page.context().clearCookies();
      await expectSoundPage(
        page,
        path.replace(/{(\w+)}/g, (_, name) => values[name]),
      );
      expect(consoleErrors.unexpected()).toEqual([]);
    });
  }
});

test('no page is left unvisited', () => {
  const visited = VISITS.map(({ path }) => path.split('?')[0].replace(/{\w+}/g, '*'));
  expect(new Set([...visited, '/first-admin'])).toEqual(new Set(ROUTES));
});

test('an empty campus with no mail server has no dead end', async ({ startCampus, phone }) => {
  const campus = await startCampus({ env: { TZ: 'America/Chicago' }, smtp: false });
  const { body: settings } = await campus.call('GET', '/settings');
  expect(settings.timeZone, 'a new campus keeps the server’s time').toBe('America/Chicago');
  const options = { campus, viewport: NARROW };
  const stranger = await phone(undefined, options);
  await expectSoundPage(stranger, /\/first-admin\S+/.exec(campus.output())[0]);
  await stranger.goto('/sign-up');
  await stranger.getByLabel('Email address').fill('new@example.edu');
  await stranger.getByRole('button', { name: 'Send me a code' }).click();
  await expect(stranger.getByText('This site cannot send mail yet')).toBeVisible();

  const page = await phone(await campus.makeUser(), options);
  await expectSoundPage(page, '/competitions/quick');
  await page.getByRole('link', { name: 'Design a quest' }).click();
  await expect(page).toHaveURL('/quests/new?next=%2Fcompetitions%2Fquick');
});
