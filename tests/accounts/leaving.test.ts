import { HOUR_MS } from '@/lib/rules/time';
import { describeHandovers } from '@/lib/server/accounts/deletion/describe-handovers';
import { Quest } from '@/models/quest';
import { Team } from '@/models/team';
import { User } from '@/models/user';
import { byInvitation, makeAdmin, makeCompetition, makeQuest, makeUser, ok } from '../support/api';
import { setClock } from '../support/clock';
import { withDatabase } from '../support/database';
import { noticesOf, outcome, signUp, playsFor } from '../teams/teaming';
import { joinAsWalkUp, newAddress, openHunt } from './walking-up';

const { makeTeam } = byInvitation;

withDatabase();
let admin;
beforeAll(async () => {
  admin = await makeAdmin();
});

const importRows = (path, ...rows) =>
  ok(admin, 'POST', `${path}/roster`, ['Email,Group,Leader', ...rows].join('\n'));
const captainsIn = async ({ id }) =>
  (await Team.find({ 'madeFor.competitionId': id }).sort({ name: 1 }).lean()).map(({ name, captainId }) => [
    name,
    captainId,
  ]);
const captainOf = async ({ id }) => (await ok(admin, 'GET', `/teams/${id}`)).captain.id;
const huntMasterOf = async (path) => (await ok(admin, 'GET', path)).huntMaster.id;

async function staffedHunt(fields) {
  const [hunt, staff] = [await openHunt({ teams: 0, ...fields }), await makeUser()];
  await ok(hunt.huntMaster, 'POST', `${hunt.path}/staff`, { username: staff.username });
  return { ...hunt, staff };
}

describe.each([
  ['deleted', ({ id }) => ok(admin, 'DELETE', `/users/${id}`)],
  ['banned', ({ id }) => ok(admin, 'PUT', `/users/${id}/ban`)],
])('when one person is %s', (_name, remove) => {
  test('a hunt master’s competition and groups pass to the staff, with their seats', async () => {
    const { competition, huntMaster, staff, path } = await staffedHunt();
    const email = newAddress();
    await importRows(path, `${email},Owls`);
    await remove(huntMaster);
    await importRows(path, `${newAddress()},Wrens`);
    expect(await huntMasterOf(path)).toBe(staff.id);
    expect(await captainsIn(competition)).toEqual([
      ['Owls', staff.id],
      ['Wrens', staff.id],
    ]);
    expect(await playsFor(await signUp(email), competition)).toBe('Owls');
  });

  test('with no staff, it passes to an admin', async () => {
    const { huntMaster, path } = await openHunt({ teams: 0 });
    await remove(huntMaster);
    expect(await huntMasterOf(path)).toBe(admin.id);
  });

  test('a group outlasts its only signed-up student', async () => {
    const [{ competition, huntMaster, path }, leader, email] = [
      await openHunt({ teams: 0 }),
      await makeUser(),
      newAddress(),
    ];
    await importRows(path, `${leader.email},Owls,yes`, `${email},Owls,`);
    await remove(leader);
    expect(await captainsIn(competition)).toEqual([['Owls', huntMaster.id]]);
    expect(await playsFor(await signUp(email), competition)).toBe('Owls');
  });

  test('a team of walk-ups is looked after by the hunt master, who is told', async () => {
    const hunt = await openHunt();
    const [[team], walker] = [hunt.teams, await joinAsWalkUp(hunt)];
    await remove(team.captain);
    expect([await captainOf(team), await playsFor(walker, hunt.competition)]).toEqual([
      hunt.huntMaster.id,
      team.name,
    ]);
    expect((await noticesOf(hunt.huntMaster))[0]).toContain(`You now look after “${team.name}”`);
  });

  test('a team passes over a banned member to the next', async () => {
    const team = await makeTeam({ members: 2 });
    await ok(admin, 'PUT', `/users/${team.members[0].id}/ban`);
    await remove(team.captain);
    expect(await captainOf(team)).toBe(team.members[1].id);
  });
});

test('a team that was one person’s alone goes with their account, but outlasts a ban', async () => {
  const { id, captain } = await makeTeam();
  await ok(admin, 'PUT', `/users/${captain.id}/ban`);
  expect(await captainOf({ id })).toBe(captain.id);
  await ok(admin, 'DELETE', `/users/${captain.id}`);
  expect(await Team.exists({ _id: id })).toBeNull();
});

test('groups imported for a hunt master who is gone already go to an admin', async () => {
  const { competition, huntMaster, path } = await openHunt({ teams: 0 });
  await User.deleteOne({ _id: huntMaster.id });
  await importRows(path, `${newAddress()},Owls`);
  expect(await captainsIn(competition)).toEqual([['Owls', admin.id]]);
});

test('a hunt master is warned of what becomes of a hunt in play, and so is an admin who deletes them', async () => {
  const { competition, huntMaster, staff } = await staffedHunt();
  setClock(competition.startsAt);
  const warning = `“${competition.name}” is being played now. ${staff.nickname}, of its staff, becomes its hunt master.`;
  expect(await describeHandovers(huntMaster.id, new Date())).toEqual([warning]);
  expect((await ok(admin, 'GET', `/deletion-previews/users/${huntMaster.id}`)).effects).toContain(warning);
});

test('handing a competition on swaps the hunt master with one of the staff, and keeps their quest private', async () => {
  const huntMaster = await makeUser();
  const [quest, staff] = [await makeQuest({ designer: huntMaster, admin }), await makeUser()];
  const competition = await makeCompetition({ huntMaster, quests: [quest] });
  const path = `/competitions/${competition.id}`;
  await importRows(path, `${newAddress()},Owls`);
  const handOn = () => outcome(huntMaster, 'PUT', `${path}/hunt-master`, { userId: staff.id });
  expect(await handOn()).toBe('400 invalid_input');
  await ok(huntMaster, 'POST', `${path}/staff`, { username: staff.username });
  expect([await handOn(), await handOn()]).toEqual([200, '403 hunt_master_only']);

  const endsAt = new Date(Date.parse(competition.endsAt) + HOUR_MS);
  expect(await ok(staff, 'PATCH', path, { endsAt })).toMatchObject({
    huntMaster: { id: staff.id },
    staff: [{ id: huntMaster.id }],
  });
  expect(await captainsIn(competition)).toEqual([['Owls', staff.id]]);
  expect((await Quest.findById(quest.id).lean()).privateUntil).toEqual(endsAt);
});
