import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { themeOf } from '@/lib/rules/school/theme';
import { building, mapFile, picture } from '@/tests/school/samples';
import { fill, tap } from './support/controls';
import { expectAccessible } from './support/looks';
import { expect, test } from './support/test';

const follow = (page: Page, name: string | RegExp) =>
  page.getByRole('main').getByRole('link', { name }).first().click();
const step = (page: Page, name: string) => page.getByRole('listitem', { name });

const COLOURS = { colour: '#ffe14d', accentColour: '#1a1a6e' };
const BUILDING_COLOUR = '#e6cfae';

async function showsColour(page: Page, colour: string) {
  const pixels = await sharp(await page.locator('.leaflet-container').screenshot())
    .removeAlpha()
    .raw()
    .toBuffer();
  return pixels.includes(Buffer.from(colour.slice(1).repeat(20), 'hex'));
}

test('the first admin sets the school up, and runs its console', async ({ emptyCampus, laptop, phone }) => {
  const campus = await emptyCampus();
  const page = await laptop();

  await test.step('the guide', async () => {
    await page.goto(/http\S+first-admin\S+/.exec(campus.output())[0]);
    await fill(page, 'Email address', 'dean@example.edu');
    await fill(page, 'Username', 'dean');
    await fill(page, 'Password', 'lantern quad pigeon stairs');
    await tap(page, 'Create the admin account');
    await expect(page.getByText('0 of 7 steps done')).toBeVisible();
    await expect(step(page, 'Check that phones reach it')).toContainText(
      'Only this computer can reach the app',
    );
    await tap(page, 'Send me a test mail');
    await campus.mailbox.waitFor('dean@example.edu', /Mail works/);
    await expect(step(page, 'Check that mail works')).toContainText('Done');
    await expectAccessible(page);
  });

  await test.step('a theme of awkward colours, and another tile service', async () => {
    await follow(page, 'Open settings');
    await expect(page.getByRole('button', { name: 'Save settings' })).toBeEnabled();
    await fill(page, 'School name', 'Lakeside <U>');
    await fill(page, 'Main colour', COLOURS.colour);
    await fill(page, 'Accent colour', COLOURS.accentColour);
    const { brand, hero } = themeOf(COLOURS).light;
    await expect(page.locator('.themed')).toHaveCSS('--brand', brand);
    await expect(page.locator('html')).not.toHaveCSS('--brand', brand);
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer: await picture() });
    await expect(page.getByRole('button', { name: 'Change logo' })).toBeVisible();
    await fill(page, 'Mail domains', 'example.edu, nonsense');
    await tap(page, 'Save settings');
    await expect(page.getByText('“nonsense” is not a domain')).toBeVisible();
    await fill(page, 'Mail domains', 'example.edu');
    await tap(page, 'Save settings');
    await expect(page.locator('html')).toHaveCSS('--brand', brand);
    await expectAccessible(page);
    expect(await (await page.request.get('/manifest.webmanifest')).json()).toMatchObject({
      name: 'Lakeside <U>',
      theme_color: hero,
    });

    const tile = await picture();
    await page.route('https://*.tiles.test/**', (route) =>
      route.fulfill({ body: tile, contentType: 'image/png' }),
    );
    await fill(page, 'Tile address', 'https://{s}.tiles.test/{z}/{x}/{y}.png');
    await tap(page, 'Save settings');
    await expect(page.locator('img.leaflet-tile-loaded[src*="tiles.test"]').first()).toBeAttached();
  });

  await test.step('a campus map', async () => {
    await follow(page, 'Admin');
    await follow(page, 'Campus map');
    const buffer = mapFile(Array(20).fill(building({ name: 'Library' })), {
      attribution: '<b>Facilities</b>',
    });
    await page
      .getByLabel('Map file')
      .setInputFiles({ name: 'campus.geojson', mimeType: 'application/geo+json', buffer });
    const served = page.waitForResponse(/campus-map\/\w+/);
    await tap(page, 'Upload map');
    await expect(page.getByText('20 features drawn')).toBeVisible();
    await expect(page.locator('.leaflet-container')).toContainText('<b>Facilities</b>');
    await expect.poll(() => showsColour(page, BUILDING_COLOUR)).toBe(true);
    await expect(page.locator('img.leaflet-tile')).toHaveCount(0);
    expect((await served).headers()['content-encoding']).toBe('gzip');
  });

  const { competition, teams, quest, path } = await campus.makeHunt({ teams: 1, quest: { stops: 1 } });

  await test.step('a phone confirms that it got through, and keeps the map for when it has no signal', async () => {
    const player = await phone(teams[0].captain, { serviceWorkers: 'allow' });
    await player.goto((await campus.ok(quest.admin, 'GET', '/setup')).phoneLink);
    await tap(player, 'Tick it off in the guide');
    await expect(player.getByRole('heading', { name: 'Phones can reach it' })).toBeVisible();

    const { campusMapId } = await campus.ok(undefined, 'GET', '/settings');
    await campus.moveClockTo(competition.startsAt);
    await player.goto(`${path}/play`);
    const keptFeatures = async (id: string) =>
      (await (await caches.match(`/api/v1/campus-map/${id}`, { ignoreVary: true }))?.json())?.features;
    await expect.poll(() => player.evaluate(keptFeatures, campusMapId), { timeout: 60_000 }).toHaveLength(20);
    await player.close();
  });

  await test.step('the console', async () => {
    await follow(page, 'Admin');
    await follow(page, /Users/);
    await follow(page, 'New user');
    await fill(page, 'Email address', 'guest@example.org');
    await fill(page, 'Username', 'guest');
    await tap(page, 'Create user');
    await tap(page, 'Ban');
    await tap(page, 'Ban user');
    await expect(page.getByRole('button', { name: 'Lift ban' })).toBeVisible();
    await follow(page, 'Users');
    await page.getByRole('searchbox').fill('GUEST@');
    await expect(page.getByRole('row')).toHaveText([/Name/, /guest@example.org.*Banned/]);
    await expectAccessible(page);

    for (const [noun, name, effect] of [
      ['team', teams[0].name, '2 members will be told'],
      ['location', quest.locations[0].name, '1 quest will lose this stop'],
      ['competition', competition.name, 'It has not ended'],
    ]) {
      await page.goto(`/admin/${noun}s`);
      await tap(page, `Delete ${name}`);
      await expect(page.getByRole('dialog')).toContainText(effect);
      await tap(page, `Delete ${noun}`);
      await expect(page.getByText(`No ${noun}s here`)).toBeVisible();
    }
    await page.goto('/admin/quests?status=draft');
    await follow(page, `Edit ${quest.name}`);
    await expect(page).toHaveURL(`/quests/${quest.id}/edit`);

    await page.goto('/admin/audit?q=dean');
    await expect(page.getByRole('row')).toContainText([
      /Competition deleted/,
      /Location deleted/,
      /Team deleted/,
      /User banned/,
      /Campus map uploaded/,
      /tile address/,
    ]);
    const cookie = await campus.sessionCookie(teams[0].captain);
    const asPlayer = await fetch(`${campus.url}/admin/users`, {
      headers: { cookie: `${cookie.name}=${cookie.value}` },
    });
    expect(asPlayer.status).toBe(404);
  });
});
