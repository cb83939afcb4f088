import { expectAccessible } from './support/looks';
import { expect, test } from './support/test';

const FILE = {
  name: 'places.csv',
  mimeType: 'text/csv',
  buffer: Buffer.from(
    [
      'Places for orientation;;;',
      'Code;Bezeichnung;Breite;Länge',
      'C1;Café Zoë;41,5100;-81,6050',
      'B2;<img src=x> Arch;41,5115;-81,6040',
      'B3;Arch bench;41,51151;-81,6040',
      'L4;Lost;41510;-81,6040',
      'A5;Airport;41,4100;-81,8500',
    ].join('\r\n'),
    'latin1',
  ),
};

test('an empty campus gets a theme, its places and a quest, which is test walked', async ({
  emptyCampus,
  phone,
}) => {
  const campus = await emptyCampus();
  const page = await phone(await campus.makeAdmin());
  const press = (name) => page.getByRole('button', { name, exact: true }).click();

  await page.goto('/admin/settings');
  await page.getByLabel('School name').fill('Lakeside College');
  await page.getByRole('textbox', { name: 'Main colour' }).fill('#6b1d3a');
  await page.getByRole('radio', { name: 'Metres' }).check();
  await press('Save settings');
  await expect(page.getByText('Settings saved.')).toBeVisible();

  await page.goto('/locations');
  await expect(page.getByText('No locations yet')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Add a location' })).toHaveCSS(
    'background-color',
    'rgb(107, 29, 58)',
  );
  await page.getByRole('link', { name: 'Import' }).click();
  const file = page.getByLabel('A file of places');
  await expect(file).toBeEnabled();
  await file.setInputFiles(FILE);
  await expect(page.getByRole('listitem').filter({ hasText: 'Row 6' })).toContainText('decimal mark');
  await expect(page.getByText('Likely a duplicate of <img src=x> Arch (row 4).')).toBeVisible();
  await expect(page.getByText(/km from the rest/)).toBeVisible();
  await page.getByText('Change the columns').click();
  await page.getByLabel('Name', { exact: true }).selectOption('Code');
  await expect(page.getByRole('checkbox', { name: 'C1' })).toBeChecked();
  await page.getByLabel('Name', { exact: true }).selectOption('Bezeichnung');
  await page.getByRole('checkbox', { name: 'Airport' }).uncheck();
  await page.getByRole('radio', { name: 'A building or area' }).check();
  await page.getByLabel('Radius in metres').fill('10');
  await expectAccessible(page);
  expect(await campus.db().collection('locations').countDocuments()).toBe(0);
  await press('Add 3 locations');
  await expect(page.getByText('3 locations added')).toBeVisible();
  expect(await campus.db().collection('locations').countDocuments({ radiusM: 10 })).toBe(3);

  await page.getByRole('link', { name: 'Design a quest' }).click();
  await page.getByLabel('Name', { exact: true }).fill('First steps');
  for (const name of ['Add stops', 'Add Café Zoë', 'Add <img src=x> Arch', 'Done', 'Edit stop 1: Café Zoë'])
    await press(name);
  await page.getByLabel('Clue', { exact: true }).fill('Follow the smell of beans.');
  await expect(page.getByText('2 stops · 280 m · 5 minutes estimated from straight lines')).toBeVisible();
  await press('Publish quest');

  await page.getByRole('link', { name: 'Test walk' }).click();
  await press('Walk it by tapping the map');
  await press('Open the first clue');
  await expect(page.getByText('Follow the smell of beans.')).toBeVisible();
  const map = page.getByRole('group', { name: 'Map of the hunt' });
  await map.click({ position: { x: 370, y: 260 } });
  await press('Check in');
  await expect(page.getByText('Not here yet')).toBeVisible();
  await expectAccessible(page);
  for (const [number, onward] of [
    [1, 'Open the next clue'],
    [2, 'Continue'],
  ]) {
    await map.getByRole('img', { name: `Clue ${number}` }).click();
    await expect(page.getByRole('heading', { name: 'Found it!' })).toBeVisible();
    await press(onward);
  }
  await expect(page.getByRole('heading', { name: 'You found 2 of 2' })).toBeVisible();
  for (const scored of ['checkIns', 'competitionTeams'])
    expect(await campus.db().collection(scored).countDocuments()).toBe(0);
});
