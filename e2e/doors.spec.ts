import { connect, type Socket } from 'node:net';
import type { Page } from '@playwright/test';
import { PLACES } from '@/cli/serve/door';
import { FEW_SCANS } from '@/cli/serve/shared-poster';
import { button, fill, link, tap } from './support/controls';
import { expectAccessible } from './support/looks';
import { startedHunt } from './support/playing';
import { expect, test } from './support/test';

const ticket = (page: Page) => page.getByRole('group', { name: 'Your ticket' });

async function fillIn(page: Page): Promise<void> {
  await fill(page, 'Nickname', 'Robin');
  await fill(page, 'Email address', 'robin@example.edu');
  await tap(page, 'Join the hunt');
}

/** Joins from phones in a tunnel, whose bodies never come. They keep the door full for 40 seconds, or until they hang up. */
function crowdAt(url: string, code: string): () => void {
  const { port, host } = new URL(url);
  const head = `POST /api/v1/join-codes/${code}/walk-ups HTTP/1.1\r\nHost: ${host}\r\nContent-Type: application/json\r\nContent-Length: 50\r\n\r\n{`;
  const phones: Socket[] = [];
  function more(): void {
    for (let count = 0; count < 2 * PLACES && phones.length < 80 * PLACES; count++) {
      phones.push(connect(Number(port), '127.0.0.1').on('error', () => undefined));
      phones.at(-1)?.write(head);
    }
  }
  more();
  const timer = setInterval(more, 1000);
  return () => {
    clearInterval(timer);
    phones.forEach((phone) => phone.destroy());
  };
}

test('from the poster to the lobby, a phone asks for each page once and for nothing that it does not show', async ({
  campus,
  phone,
}) => {
  const { competition, path } = await campus.makeHunt({ teams: 1, members: 0, allowsWalkUps: true });
  const { walkUpUrl, joinCode } = competition.hosting;
  const page = await phone();
  const asked: string[] = [];
  page.on('request', (request) => asked.push(new URL(request.url()).pathname));

  await page.goto(walkUpUrl);
  await fillIn(page);
  await expect(ticket(page)).toBeVisible();
  // The day's reminder may be in it already.
  await expect(link(page, /^Inbox/)).toBeVisible();
  await expect(link(page, 'Sign in')).toBeHidden();
  // These load by themselves once the lobby is there, or not at all in a browser with no tabs.
  const besides = /^\/(_next|icons|manifest)|\/(events|play)$/;
  expect(asked.filter((each) => !besides.test(each))).toEqual([
    `/walk-up/${joinCode}`,
    `/api/v1/join-codes/${joinCode}/walk-ups`,
    path,
  ]);
});

test('in a crowd at a hunt under way, a newcomer gets their ticket at the poster, and one tap plays', async ({
  campus,
  phone,
}) => {
  const { competition, team, playPath } = await startedHunt(campus, { teams: 1, allowsWalkUps: true });
  const { walkUpUrl } = competition.hosting;
  const page = await phone(undefined, { serviceWorkers: 'allow' });
  // After these, the page is most likely a shared one.
  for (let scan = 0; scan < FEW_SCANS; scan++) await (await fetch(walkUpUrl)).text();
  await page.goto(walkUpUrl);
  await fillIn(page);
  await expect(page.getByRole('heading', { name: `You are on ${team.name}` })).toBeFocused();
  await expect(ticket(page)).toContainText('robin@example.edu');
  await expect(link(page, 'See my team in the lobby')).toBeVisible();
  await expect(link(page, 'Sign in')).toBeHidden();
  await expectAccessible(page);

  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);
  for (const way of ['Play', 'See my team in the lobby']) {
    await link(page, way).click();
    await expect(page.getByText('You are in, but there is no signal.')).toBeVisible();
    await expect(ticket(page)).toBeVisible();
  }
  await page.context().setOffline(false);
  await expect(page.getByText('no signal')).toBeHidden();
  await expect(page.locator('.animate-creep')).toHaveCount(0);
  const played = page.waitForResponse(campus.url + playPath);
  await link(page, 'Play').click();
  expect((await played).fromServiceWorker()).toBe(true);
  await expect(button(page, 'Open the first clue')).toBeEnabled();
});

test('past capacity a student is in line, at the poster and at the form, and goes on with no tap', async ({
  emptyCampus,
  phone,
  consoleErrors,
}) => {
  consoleErrors.allow(/status of 503/);
  const campus = await emptyCampus();
  const { competition, teams, path } = await campus.makeHunt({ teams: 1, members: 0, allowsWalkUps: true });
  const { walkUpUrl, joinCode } = competition.hosting;
  const [scanner, joiner] = [await phone(), await phone()];
  await joiner.goto(walkUpUrl);

  const hangUp = crowdAt(campus.url, joinCode);
  try {
    await expect(async () => {
      await scanner.goto(walkUpUrl);
      expect(await scanner.title()).toBe('You are in line');
    }).toPass();
    // A join might find a place, so it is given the answer of one that did not.
    const busy = { status: 503, code: 'busy', detail: 'Busy.' };
    await joiner.route('**/walk-ups', (route) =>
      route.fulfill({ status: 503, contentType: 'application/problem+json', json: busy }),
    );
    await fillIn(joiner);
    await expect(joiner.getByRole('status').getByText('You are in line')).toBeVisible();
    await expectAccessible(joiner);
    expect((await campus.ok(teams[0].captain, 'GET', path)).id).toBe(competition.id);
  } finally {
    hangUp();
  }

  await joiner.unrouteAll({ behavior: 'wait' });
  await expect(ticket(joiner)).toBeVisible({ timeout: 30_000 });
  await expect(scanner.getByLabel('Nickname')).toBeVisible({ timeout: 30_000 });
});
