import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { distanceM, offsetPoint } from '@/lib/rules/position/geo';
import { CAMPUS_CENTRE } from '@/tests/support/campus-builder';
import { spawnCommand } from './support/command';
import { standAt } from './support/devices';
import { expectAccessible } from './support/looks';
import { expect, test } from './support/test';

async function save(page, name, action) {
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByLabel('Stock clue').fill('Look for it.');
  await page.getByRole('button', { name: action }).click();
  await expect(page.getByRole('heading', { level: 1, name })).toBeVisible();
  return new URL(page.url()).pathname;
}

test('an admin adds locations by typed coordinates and by a tap on the map', async ({ campus, laptop }) => {
  const admin = await campus.makeAdmin();
  const page = await laptop(admin);
  await page.goto('/locations');
  await page.getByRole('link', { name: 'Add a location' }).click();
  const coordinates = page.getByRole('textbox', { name: 'Coordinates' });
  await coordinates.fill('-94.8825, 40.352');
  await expect(page.getByText('Latitude and longitude look swapped.')).toBeVisible();
  await page.getByRole('button', { name: 'Use 40.352, -94.8825' }).click();
  await expect(page.getByRole('img', { name: '40.352, -94.8825' })).toBeVisible();
  await expectAccessible(page);
  const typed = await save(page, '<b>Bell</b> Tower', 'Add location');
  expect(await campus.ok(admin, 'GET', typed)).toMatchObject({ ...CAMPUS_CENTRE, radiusM: 1.5 });
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Add another' }).click();
  await coordinates.fill(`40°21'07.2"N 94°52'57.0"W`);
  await expect(page.getByRole('img', { name: '40.352, -94.8825' })).toBeVisible();
  await page.getByRole('group', { name: 'tap to place the pin' }).click({ position: { x: 120, y: 100 } });
  await page.getByRole('radio', { name: 'A building or area' }).check();
  await expect(page.getByLabel('Radius in feet')).toHaveValue('131');
  await page.getByText('Story and photo').click();
  const buffer = await sharp({ create: { width: 90, height: 60, channels: 3, background: 'teal' } })
    .jpeg()
    .toBuffer();
  await page.locator('input[type=file]').setInputFiles({ name: 'door.jpg', mimeType: 'image/jpeg', buffer });
  await page.getByLabel('What the photo shows').fill('A teal door');
  const tapped = await campus.ok(admin, 'GET', await save(page, 'Library', 'Add location'));
  await expect(page.getByAltText('A teal door')).toHaveJSProperty('naturalWidth', 90);
  expect(tapped.radiusM).toBe(40);
  expect(tapped.lat).toBeGreaterThan(CAMPUS_CENTRE.lat);
  expect(tapped.lon).toBeLessThan(CAMPUS_CENTRE.lon);
  expect(distanceM(tapped, CAMPUS_CENTRE)).toBeLessThan(200);
});

test('a designer proposes where they stand, and an admin approves it', async ({ campus, phone }) => {
  const [designer, admin] = [await campus.makeUser(), await campus.makeAdmin()];
  const bench = offsetPoint(CAMPUS_CENTRE, 40, 40);
  const page = await phone(designer);
  await page.clock.install();
  await standAt(page, bench, 6);
  await page.goto('/locations/new');
  await page.getByRole('button', { name: 'Use where I stand' }).click();
  await expect(page.getByText('so far, good to about 20 ft')).toBeVisible();
  await expect(async () => {
    await page.clock.runFor(2000);
    await expect(page.getByText('Your position is good to about 20 ft')).toBeVisible({ timeout: 100 });
  }).toPass({ intervals: [0] });
  // The 10 ft square, and the reach around it.
  await expect(page.locator('path.map-shape')).toHaveCount(2);
  const path = await save(page, `Bench of ${designer.username}`, 'Propose location');
  await expect(page.getByText('Waiting for an admin')).toBeVisible();

  const review = await phone(admin);
  await review.goto('/locations?status=proposed');
  await expectAccessible(review);
  await review.getByRole('link', { name: `Bench of ${designer.username}` }).click();
  await review.getByRole('button', { name: 'Approve' }).click();
  await expect(review.getByText('Waiting for an admin')).toBeHidden();
  const approved = await campus.ok(designer, 'GET', path);
  expect(approved.status).toBe('approved');
  expect(distanceM(approved, bench)).toBeLessThan(0.1);
});

test('the command checks a file, and imports it once, when told to', async ({ campus, folder }) => {
  const run = (...args) => spawnCommand(['locations', ...args], { cwd: folder }).ended;
  await writeFile(join(folder, 'places.csv'), 'Name;Lat;Lon\nSundial;40,3531;-94,8838\nLost;40353;-94,88\n');
  await writeFile(join(folder, 'notes.txt'), 'No places here.');

  const checked = await run('check', 'places.csv', '--json');
  expect([checked.code, JSON.parse(checked.stdout)]).toEqual([
    0,
    {
      places: [{ name: 'Sundial', lat: 40.3531, lon: -94.8838 }],
      problems: [{ row: 3, message: expect.stringMatching(/decimal mark/) }],
    },
  ]);
  expect((await run('check', 'notes.txt', '--json')).code).toBe(1);

  const importing = ['import', 'places.csv', '--data', campus.dataDir, '--radius', '40'];
  expect(await run(...importing)).toMatchObject({ code: 1, stderr: expect.stringContaining('--yes') });
  expect((await run(...importing, '--yes')).stdout).toBe('Added 1 location; 0 already there.\n');
  expect((await run(...importing, '--yes')).stdout).toBe('Added 0 locations; 1 already there.\n');
  expect(await campus.db().collection('locations').findOne({ name: 'Sundial' })).toMatchObject({
    radiusM: 40,
  });
});
