import { Mail } from '@/models/mail';
import { User } from '@/models/user';
import {
  call,
  enterTeam,
  makeAdmin,
  makeCompetition,
  makeHunt,
  makeTeam,
  makeUser,
  ok,
} from '../support/api';
import { fixAt } from '../support/campus-builder';
import { setClock } from '../support/clock';
import { withDatabase } from '../support/database';
import {
  invite,
  joinByCode,
  outcome,
  participationOf,
  playsFor,
  signUp,
  startPlaying,
  walkUp,
} from './teaming';

withDatabase();

const openHunt = (fields) => makeHunt({ allowsWalkUps: true, teams: 0, ...fields });
const register = ({ hosting }, body, as) =>
  call('POST', `/join-codes/${hosting.joinCode}/walk-ups`, {
    as,
    body: { email: 'refused@example.edu', nickname: 'Refused', ...body },
  });

test('a walk-up is put in the smallest team that takes them, or the one they pick, with no mail', async () => {
  const { competition } = await openHunt();
  const [large, small, closed] = [
    await makeTeam({ members: 2 }),
    await makeTeam({ members: 1 }),
    await makeTeam(),
  ];
  for (const team of [large, small, closed]) await enterTeam(competition, team);
  await ok(closed.captain, 'PATCH', `/teams/${closed.id}`, { takesWalkUps: false });

  const offered = await ok(undefined, 'GET', `/join-codes/${competition.hosting.joinCode}/teams`);
  expect(offered.items.map(({ teamId }) => teamId).sort()).toEqual([large.id, small.id].sort());
  const walker = await walkUp(competition);
  expect(walker.teamId).toBe(small.id);
  expect((await walkUp(competition, { teamId: large.id })).teamId).toBe(large.id);
  expect((await register(competition, { teamId: closed.id })).body.code).toBe('team_unavailable');
  expect((await register(competition, { teamId: large.id }, walker)).body.teamId).toBe(small.id);

  expect((await startPlaying(competition, walker)).stops).toHaveLength(1);
  expect(await Mail.countDocuments({ to: 'walker@example.edu' })).toBe(0);
  expect(await User.countDocuments({ nickname: 'Refused' })).toBe(0);
});

test('the code needs an address and a nickname, and works only while walk-ups are allowed and play is not over', async () => {
  const { competition, huntMaster, path } = await openHunt();
  for (const field of ['email', 'nickname']) {
    expect(Object.keys((await register(competition, { [field]: undefined })).body.errors)).toEqual([field]);
  }
  await ok(huntMaster, 'PATCH', path, { allowsWalkUps: false });
  expect((await register(competition)).body.code).toBe('unknown_code');
  await ok(huntMaster, 'PATCH', path, { allowsWalkUps: true });
  setClock(competition.endsAt);
  expect((await register(competition)).body.code).toBe('ended');
  expect(await User.countDocuments({ nickname: 'Refused' })).toBe(0);
});

test('a walk-up creates nothing and plays one competition, until proving the address keeps their results', async () => {
  const {
    competition,
    quest,
    teams: [team],
    path,
  } = await openHunt({ teams: 1, members: 0 });
  const walker = await walkUp(competition, { email: 'proves@example.edu' });
  const other = await makeCompetition();
  await enterTeam(other, team);
  expect((await participationOf(walker, other)).entries).toMatchObject([
    { playing: false, myReason: 'walk_up' },
  ]);
  for (const route of [
    '/teams',
    '/quests',
    '/competitions',
    '/locations/proposals',
    `/teams/${team.id}/requests`,
  ]) {
    expect(await outcome(walker, 'POST', route, { name: 'Mine' })).toMatch(/^403/);
  }
  expect(await joinByCode(walker, await makeTeam())).toMatch(/^403/);
  expect(await outcome(team.captain, 'PUT', `/teams/${team.id}/captain`, { userId: walker.id })).toBe(
    '409 address_not_proved',
  );

  const { stops } = await startPlaying(competition, walker);
  const { run } = await ok(walker, 'POST', `${path}/check-ins`, {
    stopId: stops[0].id,
    fixes: [fixAt(quest.locations[0])],
  });
  const account = await signUp('proves@example.edu', walker);
  expect((await ok(account, 'GET', `${path}/play`)).score).toBe(run.score);
  expect(await playsFor(account, other)).toBe(team.name);
  expect(await outcome(account, 'POST', '/teams', { name: 'Mine' })).toBe(201);
});

test.each(['before', 'after'])(
  'someone else’s address, given %s they sign up, opens nothing of theirs',
  async (when) => {
    const email = `${when}@example.edu`;
    const { competition, path } = await openHunt();
    await ok(await makeAdmin(), 'POST', `${path}/roster`, `Email,Group,Leader\n${email},Seated,yes`);
    const invitation = await invite(await makeTeam(), { email });
    const walkUpTeam = await ok(competition.huntMaster, 'POST', `${path}/walk-up-teams`);

    const earlier = when === 'after' && (await signUp(email));
    const walker = await walkUp(competition, { email, teamId: walkUpTeam.teamId });
    const owner = earlier || (await signUp(email));

    expect(walker.id).not.toBe(owner.id);
    expect((await ok(walker, 'GET', '/invitations')).items).toEqual([]);
    expect((await ok(walker, 'GET', '/notices')).items).toEqual([]);
    expect(await outcome(walker, 'POST', `${invitation.path}/answer`, { accept: true })).toMatch(/^403/);
    expect([await playsFor(walker, competition), await playsFor(owner, competition)]).toEqual([
      walkUpTeam.name,
      'Seated',
    ]);
    expect(await outcome(owner, 'POST', `${invitation.path}/answer`, { accept: true })).toBe(200);
  },
);

test('someone with an account uses the code as themself', async () => {
  const [{ competition }, user] = [await openHunt(), await makeUser()];
  const { body, headers } = await register(competition, {}, user);
  expect(headers.get('set-cookie')).toBeNull();
  expect(await playsFor(user, competition)).toBe(body.teamName);
});
