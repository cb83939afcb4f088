import { createECDH } from 'node:crypto';
import { database } from '@/lib/platform/database';
import { finishBackgroundWork } from '@/lib/platform/log';
import { signInWithPassword } from '@/lib/server/accounts/check-password';
import { signInWithClaims } from '@/lib/server/accounts/single-sign-on';
import { identify } from '@/lib/server/school/actors/identify';
import { BestScore } from '@/models/best-score';
import { PushSubscription } from '@/models/push-subscription';
import { picture } from '../school/samples';
import { byInvitation, call, makeAdmin, makeUser, ok } from '../support/api';
import { fixAt } from '../support/campus-builder';
import { setClock } from '../support/clock';
import { configure, withDatabase } from '../support/database';
import { withMailServer } from '../support/mail-server';
import { membersOf, playsFor, rosterOf, startPlaying } from '../teams/teaming';
import { browserOf, makeUserWithPassword, NEW_PASSWORD, outcome, PASSWORD, post } from './people';
import { comeBack, joinAsWalkUp, newAddress, openHunt, tokenOf, whoIs } from './walking-up';

const { enterTeam, makeTeam } = byInvitation;

withDatabase();
const { deliver } = withMailServer();

async function codeFor(email, browser, path = '/signups') {
  await call('POST', path, { ...browser, body: { email } });
  return (await deliver()).findLast(({ to, code }) => to === email && code)?.code;
}
const confirm = (body, browser) => call('POST', '/signups/confirm', { ...browser, body });
const chosen = (email) => ({ username: email.slice(0, 30), password: NEW_PASSWORD });
const actorIn = ({ headers }) => identify(headers.cookie, new Date());
const bringIn = (walker, account) => comeBack({ token: tokenOf(walker.ticket) }, account);

/** These hold no record of anybody: a limit's count, and an event on its way to the screens. Both expire. */
const FLEETING = ['attemptCounts', 'liveEvents'];

/** The collections in which the id stands anywhere, in a key, a value or a part of one. */
async function collectionsNaming(id) {
  await finishBackgroundWork();
  const names = [];
  for (const collection of await database().collections()) {
    if (JSON.stringify(await collection.find().toArray()).includes(id)) names.push(collection.collectionName);
  }
  return names.filter((name) => !FLEETING.includes(name)).sort();
}

const PROOFS = {
  'a sign-up code': async ({ email, browser }) =>
    confirm({ email, code: await codeFor(email, browser) }, browser),
  'its password': async ({ email, browser }) =>
    signInWithPassword(await actorIn(browser), { email, password: PASSWORD }, new Date()),
  'a reset': async ({ email, browser }) => {
    const body = { email, code: await codeFor(email, browser, '/password-resets'), password: NEW_PASSWORD };
    return call('POST', '/password-resets/confirm', { ...browser, body });
  },
  'the campus sign-in': async ({ email, browser }) =>
    signInWithClaims(
      await actorIn(browser),
      'https://sso.example.edu',
      { sub: email, email, email_verified: true },
      new Date(),
    ),
};

describe.each(Object.entries(PROOFS))('proving an existing account by %s', (_name, prove) => {
  test('takes in the walk-up of that browser, and ends their ticket and other sign-ins', async () => {
    const [hunt, account] = [await openHunt(), await makeUserWithPassword()];
    const walker = await joinAsWalkUp(hunt, { email: account.email });
    const elsewhere = browserOf(await comeBack(walker.ticket));
    await prove(walker);
    expect(await rosterOf(hunt.competition, hunt.teams[0])).toEqual(
      [account.id, hunt.teams[0].captain.id].sort(),
    );
    expect([await whoIs(elsewhere), outcome(await bringIn(walker))]).toEqual([undefined, '403 bad_link']);
  });

  test('on a friend’s phone leaves the friend’s walk-up alone', async () => {
    const [hunt, account] = [await openHunt(), await makeUserWithPassword()];
    const walker = await joinAsWalkUp(hunt);
    await prove({ ...walker, email: account.email });
    expect(await playsFor(walker, hunt.competition)).toBe(hunt.teams[0].name);
  });
});

test('a sign-up code opens an existing account only with the walk-up’s sign-in, and changes nothing of it', async () => {
  const [hunt, { email, id, username }] = [await openHunt(), await makeUserWithPassword()];
  const { browser } = await joinAsWalkUp(hunt, { email });
  const body = { email, code: await codeFor(email, browser), ...chosen(newAddress()) };
  expect(outcome(await confirm(body))).toBe('409 email_taken');
  expect((await confirm(body, browser)).body).toMatchObject({ id, username });
  expect(await signInWithPassword(undefined, { email, password: PASSWORD }, new Date())).toMatchObject({
    _id: id,
  });
});

test('a new account is asked for its username after the code, and is the same player', async () => {
  const { id, email, browser, ticket } = await joinAsWalkUp(await openHunt());
  const code = await codeFor(email, browser);
  expect(Object.keys((await confirm({ email, code }, browser)).body.errors)).toEqual(['username']);
  expect((await confirm({ email, code, ...chosen(email) }, browser)).body).toMatchObject({
    id,
    isWalkUp: false,
  });
  expect([await whoIs(browser), outcome(await comeBack(ticket))]).toEqual([undefined, '400 wrong_code']);
});

test('a code that an impostor asked for gives its owner an account apart, which the impostor never reaches', async () => {
  const impostor = await joinAsWalkUp(await openHunt());
  const { email } = impostor;
  const owner = await confirm({ email, code: await codeFor(email, impostor.browser), ...chosen(email) });
  expect(owner.body.id).not.toBe(impostor.id);
  expect(await whoIs(browserOf(await comeBack(impostor.ticket)))).toBe(impostor.id);
});

test('a friend who signs up on my phone does not take over mine', async () => {
  const [mine, email] = [await joinAsWalkUp(await openHunt()), newAddress()];
  const friend = await confirm(
    { email, code: await codeFor(email, mine.browser), ...chosen(email) },
    mine.browser,
  );
  expect(friend.body.id).not.toBe(mine.id);
  expect((await comeBack(mine.ticket)).body.me).toMatchObject({ id: mine.id, isWalkUp: true });
});

test('a ticket goes into the account of its own address, and of no other', async () => {
  const [hunt, account, other] = [await openHunt(), await makeUser(), await makeUser()];
  const walker = await joinAsWalkUp(hunt, { email: account.email });
  expect((await bringIn(walker, other)).body.me.id).toBe(walker.id);
  const merged = await bringIn(walker, account);
  expect([merged.body.me.id, merged.headers.get('set-cookie')]).toEqual([account.id, null]);
  expect(await playsFor(account, hunt.competition)).toBe(hunt.teams[0].name);
});

describe('where the account has a place too', () => {
  async function bothEntered() {
    const [hunt, account] = [await openHunt(), await makeUser()];
    const walker = await joinAsWalkUp(hunt, { email: account.email });
    const own = await makeTeam({ members: [account] });
    await enterTeam(hunt.competition, own);
    return { ...hunt, account, walker, own };
  }

  test('the person plays on where the walk-up has played', async () => {
    const { competition, teams, account, walker, own } = await bothEntered();
    await startPlaying(competition, own.captain);
    await startPlaying(competition, walker);
    await bringIn(walker, account);
    expect(await playsFor(account, competition)).toBe(teams[0].name);
    expect(await rosterOf(competition, own)).toEqual([own.captain.id]);
  });

  test('an account that has played does not change sides', async () => {
    const { competition, teams, account, walker, own } = await bothEntered();
    await startPlaying(competition, account);
    await bringIn(walker, account);
    expect(await playsFor(account, competition)).toBe(own.name);
    expect(await membersOf(teams[0])).toEqual([teams[0].captain.id]);
  });

  test('on the same team, they are on it once', async () => {
    const { competition, teams } = await openHunt();
    const [{ captain }] = teams;
    await bringIn(await joinAsWalkUp({ competition }, { email: captain.email }), captain);
    expect([await membersOf(teams[0]), await rosterOf(competition, teams[0])]).toEqual([
      [captain.id],
      [captain.id],
    ]);
  });
});

test('an insider who walked up comes off the roster', async () => {
  const hunt = await openHunt();
  const { designer } = hunt.quest;
  await bringIn(await joinAsWalkUp(hunt, { email: designer.email }), designer);
  expect(await rosterOf(hunt.competition, hunt.teams[0])).toEqual([hunt.teams[0].captain.id]);
});

test('a merge leaves the walk-up’s id in no collection, and the account has the result', async () => {
  const stops = [{ hints: ['Up.'], challenge: { kind: 'photo', prompt: 'Wave' } }, {}, {}];
  const missions = [
    { key: 'poem', title: 'Poem', task: { kind: 'text' } },
    {
      key: 'guess',
      title: 'Guess',
      task: { kind: 'game', settings: { game: 'group-guess', level: 'classic' } },
    },
  ];
  const hunt = await openHunt({ teams: 2, quest: { stops, missions } });
  const { competition, path, huntMaster, quest, teams } = hunt;
  const account = await makeUser();
  const walker = await joinAsWalkUp(hunt, { email: account.email, teamId: teams[0].id });

  configure({ pushHosts: ['push.invalid'] });
  const keys = { p256dh: createECDH('prime256v1').generateKeys('base64url'), auth: 'A'.repeat(22) };
  await ok(walker, 'PUT', '/me/push-subscription', { endpoint: 'https://push.invalid/device', keys });
  await ok(walker, 'PUT', `${path}/access-request`, { moreTime: true, stepFree: false });
  await ok(await makeAdmin(), 'PATCH', `/users/${walker.id}`, { nickname: 'Wren' });
  const settings = { game: 'group-guess', level: 'classic' };
  for (const [{ id }, score] of [
    [walker, 9],
    [account, 4],
  ]) {
    await ok({ id }, 'POST', '/arcade/games', { settings });
    await BestScore.create({ ...settings, userId: id, score, merit: score, at: new Date() });
  }
  await ok(walker, 'POST', '/arcade/games', { settings, teamId: teams[0].id });

  const stopId = (await startPlaying(competition, walker)).stops[0].id;
  await ok(walker, 'POST', `${path}/attendance`);
  await ok(walker, 'POST', `${path}/hints`, { stopId, number: 1 });
  await ok(walker, 'POST', `${path}/check-ins`, { stopId, fixes: [fixAt(quest.locations[0])] });
  await ok(walker, 'POST', `${path}/challenges/${stopId}/photo`, await picture());
  const { items } = await ok(walker, 'GET', `${path}/missions`);
  const mission = (named) => `${path}/missions/${items.find(({ title }) => title === named).id}`;
  await ok(walker, 'POST', `${mission('Poem')}/submissions`, { text: 'Roses are red' });
  await ok(walker, 'POST', `${mission('Guess')}/game`);
  await ok(huntMaster, 'PUT', `${path}/players/${walker.id}`, { teamId: teams[1].id });
  await ok(walker, 'DELETE', `/teams/${teams[0].id}/members/${walker.id}`);
  await ok(walker, 'POST', `${path}/clues`);
  await post(`/users/${walker.id}/pass`, undefined, huntMaster);
  setClock(Date.parse(competition.endsAt) + 3_600_000);
  await ok(walker, 'PUT', `${path}/share`);
  const results = await ok(walker, 'GET', '/me/results');

  expect(await collectionsNaming(walker.id)).toEqual(
    expect.arrayContaining([
      'attendances',
      'checkIns',
      'hostActions',
      'mails',
      'sharedResults',
      'submissions',
    ]),
  );
  await bringIn(walker, account);
  expect(await collectionsNaming(walker.id)).toEqual([]);
  expect(await ok(account, 'GET', '/me/results')).toEqual(results);
  expect(await BestScore.find({ userId: account.id }).lean()).toMatchObject([{ score: 9 }]);
  expect(await PushSubscription.countDocuments({ userId: account.id })).toBe(0);
});
