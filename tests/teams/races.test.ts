import { CompetitionTeam } from '@/models/competition-team';
import { TeamPlayer } from '@/models/team-player';
import { enterTeam, makeCompetition, makeQuest, makeTeam, makeUser, ok } from '../support/api';
import { setClock } from '../support/clock';
import { withDatabase } from '../support/database';
import { invite, inviteTeam, joinByCode, membersOf, outcome, rosterOf, walkUp } from './teaming';

withDatabase();
let quests;
beforeAll(async () => {
  quests = [await makeQuest({ stops: 1 })];
});

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
const answer = (user, { path }, accept) => outcome(user, 'POST', `${path}/answer`, { accept });
const successes = (outcomes) => outcomes.filter((each) => typeof each === 'number').length;
const refusals = (outcomes) => [...new Set(outcomes.filter((each) => typeof each === 'string'))];

test('of several answers to an invitation to a team, one counts', async () => {
  const [team, user] = [await makeTeam(), await makeUser()];
  const invitation = await invite(team, user);
  const outcomes = await times(6, (index) => answer(user, invitation, index % 2 === 0));
  const status = outcomes.indexOf(200) % 2 === 0 ? 'accepted' : 'rejected';
  expect([successes(outcomes), refusals(outcomes)]).toEqual([1, [`409 invitation_${status}`]]);
  expect((await membersOf(team)).includes(user.id)).toBe(status === 'accepted');
});

test('of several answers to an invitation to a competition, one counts', async () => {
  const [competition, team] = [await makeCompetition({ quests }), await makeTeam()];
  const invitation = await inviteTeam(competition, team);
  const outcomes = await times(6, (index) => answer(team.captain, invitation, index % 2 === 0));
  const status = outcomes.indexOf(200) % 2 === 0 ? 'accepted' : 'rejected';
  expect([successes(outcomes), refusals(outcomes)]).toEqual([1, [`409 invitation_${status}`]]);
  expect(await rosterOf(competition, team)).toEqual(status === 'accepted' ? [team.captain.id] : []);
});

test('the fiftieth seat goes to one of those who come by link, invitation and request', async () => {
  const team = await makeTeam();
  const member = {
    teamId: team.id,
    via: 'link',
    status: 'accepted',
    createdAt: new Date(),
    memberSince: new Date(),
  };
  await TeamPlayer.insertMany(await times(48, async () => ({ ...member, userId: (await makeUser()).id })));
  const [invited, asker, ...scanners] = await times(5, () => makeUser());
  const invitation = await invite(team, invited);
  const request = await ok(asker, 'POST', `/teams/${team.id}/requests`);
  const outcomes = await Promise.all([
    answer(invited, invitation, true),
    answer(team.captain, { path: `/team-requests/${request.id}` }, true),
    ...scanners.map((user) => joinByCode(user, team)),
  ]);
  expect([successes(outcomes), refusals(outcomes)]).toEqual([1, ['409 team_full']]);
  expect(await membersOf(team)).toHaveLength(50);
});

test('one person whose teams all enter at once is on one roster, and every team gets in', async () => {
  const [competition, shared] = [await makeCompetition({ quests }), await makeUser()];
  const teams = await times(4, () => makeTeam({ members: [shared] }));
  const invitations = await Promise.all(teams.map((team) => inviteTeam(competition, team)));
  expect(await times(4, (index) => answer(teams[index].captain, invitations[index], true))).toEqual(
    Array(4).fill(200),
  );
  const rosters = await Promise.all(teams.map((team) => rosterOf(competition, team)));
  expect(rosters.map((roster) => roster.length).sort()).toEqual([1, 1, 1, 2]);
});

test('one person who joins several entered teams at once is on one roster', async () => {
  const [competition, user] = [await makeCompetition({ quests }), await makeUser()];
  const teams = await times(4, () => makeTeam());
  for (const team of teams) await enterTeam(competition, team);
  expect(await Promise.all(teams.map((team) => joinByCode(user, team)))).toEqual(Array(4).fill(201));
  expect(await CompetitionTeam.countDocuments({ competitionId: competition.id, playerIds: user.id })).toBe(1);
});

test('a team keeps its captain when the heir leaves during the handover', async () => {
  const team = await makeTeam({ members: 1 });
  const [heir] = team.members;
  const outcomes = await Promise.all([
    outcome(team.captain, 'PUT', `/teams/${team.id}/captain`, { userId: heir.id }),
    outcome(heir, 'DELETE', `/teams/${team.id}/members/${heir.id}`),
  ]);
  expect(successes(outcomes)).toBe(1);
  expect(await membersOf(team)).toContain((await ok(heir, 'GET', `/teams/${team.id}`)).captain.id);
});

test('a team either leaves or opens its first clue, never both', async () => {
  const [competition, team] = [await makeCompetition({ quests }), await makeTeam()];
  await enterTeam(competition, team);
  setClock(competition.startsAt);
  const outcomes = await Promise.all([
    outcome(team.captain, 'DELETE', `/competitions/${competition.id}/teams/${team.id}`),
    outcome(team.captain, 'POST', `/competitions/${competition.id}/clues`),
  ]);
  const { status, visits } = await CompetitionTeam.findOne({ teamId: team.id }).lean();
  expect([successes(outcomes), visits.length]).toEqual([1, status === 'accepted' ? 1 : 0]);
});

test('a crowd of walk-ups fills teams to the largest size and no further', async () => {
  const competition = await makeCompetition({ quests, allowsWalkUps: true, maxTeamSize: 4 });
  await times(10, () => walkUp(competition));
  const { items } = await ok(competition.huntMaster, 'GET', `/competitions/${competition.id}/teams`);
  expect(items.map(({ rosterSize }) => rosterSize)).toEqual([4, 4, 2]);
});
