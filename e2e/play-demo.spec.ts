import { distanceM } from '@/lib/rules/position/geo';
import { button, heading } from './support/controls';
import { standAt } from './support/devices';
import { expectAccessible, expectRoomForLargeText } from './support/looks';
import { expect, test } from './support/test';

const FAR_FROM_CAMPUS = { lat: 59.33, lon: 18.06 };

test('in the demo a tap on the map is a walk, and the hunt can be moved to where I am', async ({
  startCampus,
  phone,
}) => {
  const campus = await startCampus({ command: 'demo', smtp: false });
  const page = await phone(undefined, { campus });
  const { _id: id } = await campus.db().collection('competitions').findOne({ name: 'Dragon Duck' });
  const lastStop = async () =>
    (await (await page.request.get(`/api/v1/competitions/${id}/play`)).json()).stops.at(-1);
  const directions = page.getByRole('group', { name: 'Directions' });
  await page.request.post('/api/v1/demo/sign-in', { data: { role: 'player' } });
  await page.goto(`/competitions/${id}/play`);

  await button(page, 'Open the first clue').click();
  await expect(directions).toContainText('Head for the pin');
  await expect(page.getByText('Schematic of the sample campus')).toBeVisible();
  await page.touchscreen.tap(30, 300);
  await expect(directions).toContainText(/\d+ (ft|m) \w+/);
  await expectAccessible(page);
  await page.getByRole('img', { name: 'Clue 1' }).tap();
  await expect(heading(page, 'Found it!')).toBeVisible();

  await button(page, 'Open the next clue').click();
  // After the taps on the map, since this may leave it at another zoom.
  await expectRoomForLargeText(button(page, 'Walk me there').locator('..'));
  await standAt(page, FAR_FROM_CAMPUS);
  await button(page, 'Menu').click();
  await button(page, 'Move this hunt to where I am').click();
  await expect(page.getByText('The hunt is now around you.')).toBeVisible();
  const { target } = await lastStop();
  expect(distanceM(target, FAR_FROM_CAMPUS)).toBeLessThan(1000);

  await standAt(page, target);
  await expect(heading(page, 'Found it!')).toBeVisible();
});
