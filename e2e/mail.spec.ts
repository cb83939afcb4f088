import { connect, createServer } from 'node:net';
import { freePort, listenOnLoopback } from '@/cli/database/loopback';
import { HOUR_MS } from '@/lib/rules/time';
import type { Campus } from './support/campus';
import { expectAccessible } from './support/looks';
import type { Mail } from './support/mailbox';
import { expect, test } from './support/test';

// Hundreds of mails and password hashes take minutes on a busy machine.
test.describe.configure({ timeout: 300_000 });

const PASSWORD = 'lantern quad pigeon stairs';
const numbered = (count: number, name: string) =>
  Array.from({ length: count }, (_, index) => `${name}${index}@example.edu`);
const waitingMail = (campus: Campus) => campus.db().collection('mails').countDocuments({ status: 'queued' });

/** All that is stored, but what the app writes by itself all the time. */
async function everythingStored(campus: Campus) {
  const collections = (await campus.db().collections()).filter(
    ({ collectionName }) => !['jobs', 'liveEvents'].includes(collectionName),
  );
  return Object.fromEntries(
    await Promise.all(
      collections.map(async (each) => [
        each.collectionName,
        await each.find().project({ lastSeenAt: 0 }).toArray(),
      ]),
    ),
  );
}

async function inviteThroughAnOutage(campus: Campus, bringMailBack: () => Promise<unknown>) {
  const invited = numbered(200, 'invited');
  const team = await campus.makeTeam();
  await campus.ok(team.captain, 'POST', `/teams/${team.id}/invitations`, { emails: invited.join('\n') });
  await expect
    .poll(() =>
      campus
        .db()
        .collection('mails')
        .countDocuments({ problem: /ECONNREFUSED/ }),
    )
    .toBeGreaterThan(0);
  await campus.stop();
  await campus.startAgain();
  await bringMailBack();
  await expect.poll(() => waitingMail(campus), { timeout: 90_000 }).toBe(0);
  expect(campus.mailbox.received.flatMap(({ to }) => to).sort()).toEqual(invited.sort());
}

async function sendEveryKindOfMail(campus: Campus) {
  const { ok, mailbox } = campus;
  const { teams, huntMaster, path, quest, competition } = await campus.makeHunt({
    teams: 1,
    quest: { stops: 1 },
  });
  const [{ captain, id: teamId }] = teams;
  const waiting = await campus.makeTeam();
  await ok(huntMaster, 'POST', `${path}/invitations`, { teamIds: [waiting.id] });
  await ok(waiting.captain, 'POST', `/teams/${teamId}/requests`);
  await ok(waiting.captain, 'POST', `/teams/${waiting.id}/invitations`, { emails: captain.email });
  await ok(huntMaster, 'POST', `${path}/staff`, { username: (await campus.makeUser()).username });
  await ok(huntMaster, 'POST', `${path}/announcements`, { text: 'Bring water' });
  await ok(captain, 'POST', '/locations/proposals', {
    name: 'Bench',
    clue: 'Sit',
    coordinates: '40.35, -94.88',
  });
  await ok(quest.admin, 'POST', '/mail/tests');
  await ok(quest.admin, 'POST', '/users', { email: 'guest@example.edu', username: 'guest' });
  for (const route of ['/signups', '/password-resets'])
    for (const email of ['newcomer@example.edu', captain.email])
      await ok(undefined, 'POST', route, { email });
  for (const player of [captain, ...teams[0].members]) await mailbox.waitFor(player.email, /within a day/);
  // Last, since news of a new time takes the place of a reminder that has yet to go.
  await ok(huntMaster, 'PATCH', path, { endsAt: new Date(Date.parse(competition.endsAt) + HOUR_MS) });
  await expect.poll(() => waitingMail(campus)).toBe(0);
  return { captain, admin: quest.admin };
}

/** Fetches each link by GET and HEAD, signed out and as its recipient. */
async function scan(campus: Campus, { to, links, html }: Mail) {
  const inHtml = [...html.matchAll(/(?:href|src)="([^"]+)"/g)].map(([, link]) =>
    link.replaceAll('&#38;', '&'),
  );
  // The List-Unsubscribe header names the API's twin of the page.
  const inHeader = links.map((link) => link.replace('/unsubscribe', '/api/v1/unsubscribe'));
  const recipient = await campus.db().collection('users').findOne({ email: to[0] });
  const cookie = recipient && (await campus.sessionCookie({ id: String(recipient._id) }));
  const visitors = [{}, ...(cookie ? [{ cookie: `${cookie.name}=${cookie.value}` }] : [])];
  for (const link of new Set([...links, ...inHtml, ...inHeader])) {
    expect(new URL(link).origin).toBe(campus.url);
    for (const method of ['GET', 'HEAD']) {
      for (const headers of visitors) {
        const answer = await fetch(link, { method, headers });
        await answer.arrayBuffer();
        expect(answer.status, `${method} ${link}`).toBe(200);
      }
    }
  }
}

test('200 invitations outlast an outage and a restart, and no link in any mail changes anything', async ({
  startCampus,
  phone,
}) => {
  const port = await freePort();
  const campus = await startCampus({ env: { SMTP_URL: `smtp://127.0.0.1:${port}` } });
  const { mailbox } = campus;
  const relay = createServer((socket) => {
    const onward = connect(Number(new URL(mailbox.smtpUrl).port), '127.0.0.1');
    for (const end of [socket, onward]) end.setNoDelay().on('error', () => undefined);
    socket.pipe(onward).pipe(socket);
  }).unref();
  await inviteThroughAnOutage(campus, () => listenOnLoopback(relay, port));

  mailbox.received.splice(1);
  const { captain, admin } = await sendEveryKindOfMail(campus);
  const signup = await mailbox.waitFor('newcomer@example.edu', /sign-up code/);
  const reset = await mailbox.waitFor(captain.email, /password code/);
  const invitation = await mailbox.waitFor(captain.email, /invites you/);

  const before = await everythingStored(campus);
  for (const mail of mailbox.received) await scan(campus, mail);
  // Some scanners run the page's scripts too. A button is enabled once they have run.
  const page = await phone(undefined, { campus });
  for (const [link, button] of [
    [signup.links[0], 'Create my account'],
    [reset.links[0], 'Save and sign in'],
    [invitation.links.at(-1), 'Unsubscribe'],
  ]) {
    await page.goto(link);
    await expect(page.getByRole('button', { name: button })).toBeEnabled();
  }
  expect(await everythingStored(campus)).toEqual(before);

  await page.getByRole('button', { name: 'Unsubscribe' }).click();
  await expect(page.getByRole('heading', { name: 'Unsubscribed' })).toBeVisible();
  const code = new URL(signup.links[0]).searchParams.get('code');
  await campus.ok(undefined, 'POST', '/signups/confirm', {
    email: signup.to[0],
    code,
    username: 'newcomer',
    password: PASSWORD,
  });

  const queue = await phone(admin, { campus });
  await queue.goto('/admin/mail?q=invited199');
  await expect(queue.getByRole('row', { name: /invited199@example.edu.*Sent/ })).toBeVisible();
  await expectAccessible(queue);
  relay.close();
});

test('300 people sign up and in from one network address, while guessing at one account is stopped', async ({
  campus,
}) => {
  const csrf = await fetch(`${campus.url}/api/auth/csrf`);
  const cookie = csrf.headers
    .getSetCookie()
    .map((each) => each.split(';')[0])
    .join('; ');
  const { csrfToken } = await csrf.json();

  async function signIn(email: string, password: string) {
    const body = new URLSearchParams({ email, password, csrfToken, json: 'true' });
    const answer = await fetch(`${campus.url}/api/auth/callback/credentials`, {
      method: 'POST',
      headers: { cookie },
      body,
    });
    await answer.text();
    return answer.headers.getSetCookie().some((each) => each.startsWith('next-auth.session-token='))
      ? 'in'
      : answer.status;
  }

  async function join(email: string) {
    await campus.ok(undefined, 'POST', '/signups', { email });
    const { code } = await campus.mailbox.waitFor(email);
    await campus.ok(undefined, 'POST', '/signups/confirm', {
      email,
      code,
      username: email.split('@')[0],
      password: PASSWORD,
    });
    return signIn(email, PASSWORD);
  }

  const target = 'guessed-at@example.edu';
  await join(target);
  const guesses = await Promise.all(numbered(25, 'guess').map((guess) => signIn(target, guess)));
  expect(guesses.sort()).toEqual([...Array(10).fill(401), ...Array(15).fill(429)]);

  const crowd = numbered(300, 'crowd');
  const outcomes = [];
  while (crowd.length > 0) outcomes.push(...(await Promise.all(crowd.splice(0, 30).map(join))));
  expect(outcomes).toEqual(Array(300).fill('in'));
  expect(await signIn(target, PASSWORD)).toBe(429);
});
