import sharp from 'sharp';
import { CAMPUS_CENTRE, fixAt } from '@/tests/support/campus-builder';
import { standAt } from './support/devices';
import { expect, test } from './support/test';

const MARKUP = '<img src=x> Hall';

test('the map says when tiles fail, credits them when they load, and shows names as text', async ({
  campus,
  phone,
}) => {
  const { competition, teams, path } = await campus.makeHunt({
    teams: 1,
    members: 0,
    quest: { stops: [{ location: { name: MARKUP } }, {}] },
  });
  const { captain } = teams[0];
  await campus.moveClockTo(competition.startsAt);
  const run = await campus.ok(captain, 'POST', `${path}/clues`);
  await campus.ok(captain, 'POST', `${path}/check-ins`, {
    stopId: run.stops[0].id,
    fixes: [fixAt(CAMPUS_CENTRE)],
  });

  const page = await phone(captain);
  await standAt(page, CAMPUS_CENTRE);
  await page.goto(`${path}/play`);
  const map = page.locator('.leaflet-container');
  await expect(map.getByText('Street map unavailable')).toBeVisible();
  await map.getByRole('img', { name: MARKUP }).dispatchEvent('click');
  await expect(map.locator('.leaflet-popup')).toContainText(MARKUP);

  const tile = await sharp({ create: { width: 256, height: 256, channels: 3, background: '#cde' } })
    .png()
    .toBuffer();
  await page.route('https://tile.openstreetmap.org/**', (route) =>
    route.fulfill({ body: tile, contentType: 'image/png' }),
  );
  const asked = page.waitForRequest(/tile\.openstreetmap/);
  await page.reload();
  expect((await asked).headers().referer).toBe(`${campus.url}/`);
  await expect(map.locator('img.leaflet-tile-loaded').first()).toBeVisible();
  await expect(map.getByRole('link', { name: '© OpenStreetMap contributors' })).toBeVisible();

  await page.goto('/locations');
  const painted = await map.locator('canvas.leaflet-tile').first().elementHandle();
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(() => painted.evaluate((canvas) => canvas.width), 'a dropped tile’s memory').toBe(0);
});
