import { DAY_MS, HOUR_MS, SECOND_MS } from '@/lib/rules/time';
import { CompetitionTeam } from '@/models/competition-team';
import { newId } from '@/models/define-model';
import { call, enterTeam, makeCompetition, makeQuest, makeTeam, makeUser, ok } from '../support/api';
import { setClock } from '../support/clock';
import { withDatabase } from '../support/database';
import {
  idsOf,
  inviteTeam,
  noticesOf,
  outcome,
  participationOf,
  playsFor,
  rosterOf,
  startPlaying,
} from './teaming';

withDatabase();
let quests;
beforeAll(async () => {
  quests = [await makeQuest({ stops: 1 })];
});

const answer = (team, { path }, accept = true) => outcome(team.captain, 'POST', `${path}/answer`, { accept });
const enter = ({ id }, team) =>
  outcome(team.captain, 'POST', `/competitions/${id}/teams`, { teamId: team.id });
const leave = ({ id }, team) => outcome(team.captain, 'DELETE', `/competitions/${id}/teams/${team.id}`);
const inviteAll = ({ id, huntMaster }, teams) =>
  outcome(huntMaster, 'POST', `/competitions/${id}/invitations`, { teamIds: idsOf(teams) });

describe('an invitation to a competition', () => {
  test('is shown to the team’s members while it waits, and only the captain is asked', async () => {
    const [competition, team] = [await makeCompetition({ quests }), await makeTeam({ members: 1 })];
    const seenBy = (user) => participationOf(user, competition);
    const invitation = await inviteTeam(competition, team);
    expect(await seenBy(team.members[0])).toMatchObject({
      invitations: [],
      invitedTeams: [{ teamId: team.id, name: team.name }],
    });
    expect(await seenBy(team.captain)).toMatchObject({
      invitations: [{ teamId: team.id }],
      invitedTeams: [],
    });
    expect((await seenBy(await makeUser())).invitedTeams).toEqual([]);

    await answer(team, invitation, false);
    expect((await seenBy(team.members[0])).invitedTeams).toEqual([]);
  });

  test.each([
    ['24 hours before the start', false, DAY_MS],
    ['the start, on short notice', true, 0],
  ])('can be sent and answered until %s', async (_name, shortNotice, marginMs) => {
    const competition = await makeCompetition({ quests, shortNotice, startsAt: Date.now() + 7 * DAY_MS });
    const [early, late, uninvited] = [await makeTeam(), await makeTeam(), await makeTeam()];
    const deadline = Date.parse(competition.startsAt) - marginMs;
    const second = await inviteTeam(competition, late);
    expect(second).toMatchObject({ kind: 'competition', expiresAt: new Date(deadline).toISOString() });

    setClock(deadline - SECOND_MS);
    expect(await answer(early, await inviteTeam(competition, early))).toBe(200);
    setClock(deadline + SECOND_MS);
    expect(await answer(late, second)).toBe('409 invitation_expired');
    expect(await enter(competition, late)).toBe('403 invitation_only');
    expect((await ok(late.captain, 'GET', '/invitations')).items).toMatchObject([{ status: 'expired' }]);
    expect(await inviteAll(competition, [uninvited])).toBe('409 invitations_closed');
  });

  test('goes to many teams at once, or to none if one is unknown, and again only to those who declined', async () => {
    const competition = await makeCompetition({ quests });
    const teams = [await makeTeam(), await makeTeam(), await makeTeam()];
    expect(await inviteAll(competition, [...teams, { id: newId() }])).toBe('400 invalid_input');
    expect(await CompetitionTeam.countDocuments({ competitionId: competition.id })).toBe(0);

    expect(await inviteAll(competition, teams)).toBe(201);
    await answer(teams[0], await inviteTeam(competition, teams[0]));
    await answer(teams[1], await inviteTeam(competition, teams[1]), false);
    await inviteAll(competition, teams);
    const told = await Promise.all(teams.map(async ({ captain }) => (await noticesOf(captain)).length));
    expect(told).toEqual([1, 2, 1]);
    expect(await rosterOf(competition, teams[0])).toEqual([teams[0].captain.id]);
  });

  test('can be taken back by the hunt master', async () => {
    const [competition, team] = [await makeCompetition({ quests }), await makeTeam()];
    const invitation = await inviteTeam(competition, team);
    await ok(competition.huntMaster, 'DELETE', `/competitions/${competition.id}/teams/${team.id}`);
    expect(await answer(team, invitation)).toBe('409 invitation_cancelled');
  });

  test('stays pending when the team is too large to accept it', async () => {
    const [competition, team] = [
      await makeCompetition({ quests, maxTeamSize: 1 }),
      await makeTeam({ members: 1 }),
    ];
    const invitation = await inviteTeam(competition, team);
    expect(await answer(team, invitation)).toBe('409 team_too_large');
    await ok(team.captain, 'DELETE', `/teams/${team.id}/members/${team.members[0].id}`);
    expect(await answer(team, invitation)).toBe(200);
  });
});

describe('an open competition', () => {
  test('takes any captain until it ends', async () => {
    const competition = await makeCompetition({ quests, isOpen: true });
    const [early, late] = [await makeTeam(), await makeTeam()];
    setClock(Date.parse(competition.endsAt) - SECOND_MS);
    expect([await enter(competition, early), await enter(competition, early)]).toEqual([201, 201]);
    setClock(Date.parse(competition.endsAt) + SECOND_MS);
    expect(await enter(competition, late)).toBe('409 ended');
  });

  test('lets a team leave, even after the start, until it opens its first clue', async () => {
    const [competition, team] = [await makeCompetition({ quests, isOpen: true }), await makeTeam()];
    await enter(competition, team);
    setClock(competition.startsAt);
    expect(await leave(competition, team)).toBe(204);
    expect(await playsFor(team.captain, competition)).toBeUndefined();
    await enter(competition, team);
    await startPlaying(competition, team.captain);
    expect(await leave(competition, team)).toBe('409 team_started');
  });

  test('holds 10,000 teams', async () => {
    const competition = await makeCompetition({ quests, isOpen: true });
    const competitionId = competition.id;
    await CompetitionTeam.collection.insertMany(
      Array.from({ length: 9999 }, () => ({
        _id: newId(),
        teamId: newId(),
        competitionId,
        status: 'accepted',
      })),
    );
    const [last, extra] = [await makeTeam(), await makeTeam()];
    expect([await enter(competition, last), await enter(competition, extra)]).toEqual([
      201,
      '409 competition_full',
    ]);
    expect(await inviteAll(competition, [extra])).toBe('409 competition_full');
    await CompetitionTeam.deleteMany({ competitionId });
  });

  test('forms those who came alone into even teams, each with a captain', async () => {
    const competition = await makeCompetition({ quests, isOpen: true });
    const path = `/competitions/${competition.id}`;
    const [quitter, ...solos] = await Promise.all(Array.from({ length: 8 }, () => makeUser()));
    const withTeam = await makeTeam();
    for (const user of [quitter, withTeam.captain, ...solos]) await ok(user, 'PUT', `${path}/solo`);
    await ok(quitter, 'DELETE', `${path}/solo`);
    await enter(competition, withTeam);
    expect((await participationOf(solos[0], competition)).solo).toBe('waiting');

    const form = () => call('POST', `${path}/solo-teams`, { as: competition.huntMaster, body: { size: 3 } });
    const { items } = (await form()).body;
    expect(items.map(({ rosterSize }) => rosterSize)).toEqual([4, 3]);
    const teams = await Promise.all(items.map(({ teamId }) => ok(quitter, 'GET', `/teams/${teamId}`)));
    expect(idsOf(teams.flatMap(({ members }) => members))).toEqual(idsOf(solos));
    for (const { members, captain } of teams) expect(idsOf(members)).toContain(captain.id);
    expect((await form()).body.code).toBe('nobody_waiting');
  });
});

test('nobody signs up alone for a competition that is by invitation', async () => {
  const { id } = await makeCompetition({ quests });
  expect(await outcome(await makeUser(), 'PUT', `/competitions/${id}/solo`)).toBe('403 invitation_only');
});

test('the readiness list shows hosts the answers, rosters, phones and private requests', async () => {
  const competition = await makeCompetition({ quests, startsAt: Date.now() + HOUR_MS });
  const path = `/competitions/${competition.id}`;
  const asker = await makeUser();
  const ready = await makeTeam({ name: 'A', members: [asker, quests[0].designer] });
  const [silent, declining] = [await makeTeam({ name: 'B' }), await makeTeam({ name: 'C' })];
  await enterTeam(competition, ready);
  await inviteTeam(competition, silent);
  await answer(declining, await inviteTeam(competition, declining), false);
  const request = { moreTime: true, stepFree: false, note: 'On crutches' };
  await ok(ready.captain, 'PUT', `${path}/phone-check`, { passed: true });
  await ok(asker, 'PUT', `${path}/phone-check`, { passed: false });
  await ok(asker, 'PUT', `${path}/access-request`, request);

  const read = (query = '') => ok(competition.huntMaster, 'GET', `${path}/readiness${query}`);
  expect(await read()).toMatchObject({
    totals: { entered: 1, pending: 1, declined: 1, players: 2, phonesPassed: 1, requests: 1 },
    items: [
      {
        status: 'accepted',
        roster: [
          { id: ready.captain.id, phoneCheck: 'passed' },
          { id: asker.id, phoneCheck: 'failed', request },
        ],
        leftOff: [{ id: quests[0].designer.id, reason: 'insider' }],
      },
      { status: 'pending' },
      { status: 'rejected' },
    ],
  });
  for (const [show, name] of Object.entries({ entered: 'A', pending: 'B', declined: 'C', requests: 'A' })) {
    expect((await read(`?show=${show}`)).items).toMatchObject([{ name }]);
  }
  expect(JSON.stringify(await participationOf(ready.captain, competition))).not.toMatch(/crutches|moreTime/);
  await ok(asker, 'PUT', `${path}/access-request`, { moreTime: false, stepFree: false });
  expect((await read('?show=requests')).items).toEqual([]);
});
