import { offsetPoint } from '@/lib/rules/position/geo';
import { button, heading, link } from './support/controls';
import { standAt } from './support/devices';
import { openFirstClue, startedHunt } from './support/playing';
import { expect, test } from './support/test';

/** Whether it is on the screen with nothing over it: at its top, and with `whole` at its bottom too. */
function isClear(locator, whole = true) {
  return locator.evaluate((element, whole) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const [middle, inset] = [(left + right) / 2, 8];
    const points = [
      [middle, top + inset],
      ...(whole
        ? [
            [middle, bottom - inset],
            [left + inset, top + 20],
            [right - inset, top + 20],
          ]
        : []),
    ];
    return points.every(([x, y]) => element.contains(document.elementFromPoint(x, y)));
  }, whole);
}

/** Text that is wider than its box, or than the screen. A name may end in an ellipsis. */
function clipped(page) {
  return page.evaluate(() =>
    [...document.querySelectorAll('main header, main section, dialog')]
      .flatMap((part) => [part, ...part.querySelectorAll('h2, p, li, .button, .overflow-y-auto')])
      .filter((element) => !element.matches('.truncate, .sr-only'))
      .filter(
        (element) =>
          element.scrollWidth > element.clientWidth + 1 ||
          element.getBoundingClientRect().right > innerWidth + 1,
      )
      .map((element) => element.outerHTML.slice(0, 200)),
  );
}

test('with large text on a small phone, the clue and its buttons stay in reach', async ({
  campus,
  phone,
}) => {
  const hunt = await startedHunt(campus, {
    quest: {
      stops: [{ hints: ['Look up.'] }, {}],
      missions: [{ key: 'a', title: 'Say hello', task: { kind: 'tick' } }],
    },
  });
  const page = await phone(hunt.player);
  await standAt(page, offsetPoint(hunt.places[0], -100, 0));
  await openFirstClue(page, hunt.playPath);

  for (const [width, height, percent] of [
    [390, 844, 150],
    [320, 568, 125],
    [320, 568, 200],
  ]) {
    await page.setViewportSize({ width, height });
    await page.addStyleTag({ content: `html { font-size: ${percent}% }` });
    await heading(page, 'Clue 1 of 2').scrollIntoViewIfNeeded();
    await expect.poll(() => clipped(page)).toEqual([]);
    await expect.poll(() => isClear(page.getByText(hunt.quest.clues[0]), false)).toBe(true);
    for (const name of ['Check in', 'Menu', /^Our score/, /^Standings/, /^Missions/])
      expect(await isClear(button(page, name)), `${name}`).toBe(true);
    for (const name of ['Hint', 'Appeal', 'Skip']) {
      await button(page, name).evaluate((element) => element.scrollIntoView({ block: 'nearest' }));
      expect(await isClear(button(page, name)), name).toBe(true);
    }
  }

  const text = 'A storm is coming. Go indoors, and wait there for our word.';
  await campus.ok(hunt.huntMaster, 'POST', `${hunt.path}/announcements`, { text });
  await expect(page.getByText(text)).toBeVisible();
  expect(await isClear(button(page, 'Check in'))).toBe(true);
  await button(page, 'Dismiss announcement').click();
  await button(page, 'Hint').click();
  await expect.poll(() => clipped(page)).toEqual([]);
  await button(page, 'Take the hint').click();
  await standAt(page, hunt.places[0]);
  await expect(heading(page, 'Found it!')).toBeVisible();
  await expect.poll(() => clipped(page)).toEqual([]);
  expect(await isClear(button(page, 'Open the next clue'))).toBe(true);
});

test('on a small phone, a note on location or a saved check-in shows whole, beside the clue', async ({
  campus,
  phone,
  consoleErrors,
}) => {
  consoleErrors.allow(/net::ERR_/);
  const clue = 'Even a dragon has to register. It went where the forms end up.';
  const hunt = await startedHunt(campus, { quest: { stops: [{ clue }, {}] } });
  const page = await phone(hunt.player, { viewport: { width: 320, height: 640 } });
  const expectWhole = async (...parts) => {
    for (const part of [page.getByText(clue), ...parts]) await expect(part).toBeInViewport({ ratio: 0.99 });
  };
  await openFirstClue(page, hunt.playPath);
  await expectWhole(page.getByText('Location is blocked'), button(page, 'Try again'));

  await page.context().setOffline(true);
  await standAt(page, hunt.places[0]);
  await button(page, 'Try again').click();
  await expectWhole(page.getByText('Your check-in is saved'), page.getByText('It is judged when'));

  await page.addStyleTag({ content: 'html { font-size: 200% }' });
  await heading(page, 'Clue 1 of 2').scrollIntoViewIfNeeded();
  await expect.poll(() => isClear(page.getByText(clue), false)).toBe(true);
  await button(page, 'Details').click();
  const sheet = await page.getByRole('region', { name: 'Your hunt' }).boundingBox();
  expect(sheet.height, 'folded, the sheet leaves room for the map').toBeLessThan(320);
});

test('Back closes a dialog and not the game, with no signal too', async ({
  campus,
  phone,
  consoleErrors,
}) => {
  consoleErrors.allow(/net::ERR_/);
  const hunt = await startedHunt(campus);
  const page = await phone(hunt.player);
  await page.goto(hunt.path);
  await link(page, 'Play').click();
  await button(page, 'Open the first clue').click();
  await expect(heading(page, 'Clue 1 of 2')).toBeVisible();

  await page.context().setOffline(true);
  await button(page, 'Skip').click();
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(button(page, 'Skip')).toBeFocused();
  await page.context().setOffline(false);

  await button(page, 'Menu').click();
  await button(page, 'Close').click();
  await page.goBack();
  await expect(page).toHaveURL(hunt.path);
});
