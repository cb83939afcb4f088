import { config, parseConfig } from '@/lib/platform/config';
import { DAY_MS, HOUR_MS } from '@/lib/rules/time';
import { lapseInvitationsJob } from '@/lib/server/teams/invitations/lapse-invitations';
import { Competition } from '@/models/competition';
import { Mail } from '@/models/mail';
import { Notice } from '@/models/notice';
import { byInvitation, call, makeAdmin, makeCompetition, makeUser, ok } from '@/tests/support/api';
import { advanceClock } from '@/tests/support/clock';
import { configure, withDatabase } from '@/tests/support/database';

const { makeHunt, makeTeam } = byInvitation;

withDatabase();
const allow = (mailsPerDay) => configure({ personalLimits: { ...config().personalLimits, mailsPerDay } });
beforeEach(() => allow(500));

const makeTeams = (count) => Promise.all(Array.from({ length: count }, () => makeTeam()));
const mailTo = (users, filter) =>
  Mail.countDocuments({ to: { $in: users.map(({ email }) => email) }, ...filter });
const waiting = (user, kind) => mailTo([user], { kind, status: 'queued' });
const invite = ({ id, huntMaster }, teams) =>
  ok(huntMaster, 'POST', `/competitions/${id}/invitations`, { teamIds: teams.map((team) => team.id) });

describe('the allowance', () => {
  test('is 500 mails a day unless the operator says otherwise', () => {
    expect(parseConfig(process.env).personalLimits.mailsPerDay).toBe(500);
    expect(parseConfig({ ...process.env, LIMIT_MAILS_PER_DAY: '9' }).personalLimits.mailsPerDay).toBe(9);
  });

  test('holds over simultaneous invitations, which still reach every inbox, and its owner is told once', async () => {
    const [teams, huntMaster] = [await makeTeams(4), await makeUser()];
    const captains = teams.map(({ captain }) => captain);
    const competitions = await Promise.all([1, 2, 3].map(() => makeCompetition({ huntMaster })));
    allow(6);
    await Promise.all(competitions.map((competition) => invite(competition, teams)));

    expect(await mailTo(captains)).toBe(6);
    expect(await Notice.countDocuments({ userId: { $in: captains.map(({ id }) => id) } })).toBe(12);
    const { items } = await ok(huntMaster, 'GET', '/notices');
    expect(items).toMatchObject([{ kind: 'mail_held', body: expect.stringContaining('6 mails a day') }]);
    expect(await mailTo([huntMaster])).toBe(0);

    advanceClock(DAY_MS + 1000);
    await invite(await makeCompetition({ huntMaster }), teams);
    expect(await mailTo(captains, { kind: 'competition_invited' })).toBe(10);
  });

  test('is one for announcements and team invitations, each of which is charged once', async () => {
    const { huntMaster, path, teams } = await makeHunt({ teams: 1, members: 1 });
    const own = await makeTeam({ captain: huntMaster });
    const inviteOne = (emails) =>
      call('POST', `/teams/${own.id}/invitations`, { as: huntMaster, body: { emails } });
    // Inviting the team cost one.
    allow(5);
    expect((await inviteOne('first@example.edu')).status).toBeLessThan(300);
    for (const text of ['One', 'Two', 'Three'])
      await ok(huntMaster, 'POST', `${path}/announcements`, { text });
    expect(await mailTo([teams[0].captain, ...teams[0].members], { kind: 'announcement' })).toBe(3);
    expect(await inviteOne('second@example.edu')).toMatchObject({ status: 429, body: { code: 'too_often' } });
  });

  test('pays for the mail that says an invitation has lapsed', async () => {
    const [teams, competition] = [await makeTeams(3), await makeCompetition()];
    allow(4);
    await invite(competition, teams);
    advanceClock(HOUR_MS + 1000);
    await lapseInvitationsJob.run(new Date());
    expect(await mailTo(teams.map(({ captain }) => captain))).toBe(4);
  });

  test('spares what the hosts of an official competition send about it, and nothing else of theirs', async () => {
    const [teams, official] = [await makeTeams(3), await makeCompetition()];
    await Competition.updateOne({ _id: official.id }, { official: true });
    allow(1);
    await invite(official, teams);
    await invite(await makeCompetition({ huntMaster: official.huntMaster }), teams);
    expect(await mailTo(teams.map(({ captain }) => captain))).toBe(4);
  });

  test('spares admins', async () => {
    const [teams, huntMaster] = [await makeTeams(3), await makeAdmin()];
    allow(1);
    await invite(await makeCompetition({ huntMaster }), teams);
    expect(await mailTo(teams.map(({ captain }) => captain))).toBe(3);
  });
});

test('asking the same team again within a day queues no second mail', async () => {
  const [team, asker] = [await makeTeam(), await makeUser()];
  const askAndWithdraw = async () => {
    const { id } = await ok(asker, 'POST', `/teams/${team.id}/requests`, {});
    await ok(asker, 'POST', `/team-requests/${id}/cancel`);
  };
  for (let times = 0; times < 3; times++) await askAndWithdraw();
  expect(await mailTo([team.captain])).toBe(1);
  advanceClock(DAY_MS + 1000);
  await askAndWithdraw();
  expect(await mailTo([team.captain])).toBe(2);
});

describe('mail that still waits is dropped', () => {
  test.each([
    ['withdrawn', ({ asker, id }) => ok(asker, 'POST', `/team-requests/${id}/cancel`)],
    [
      'declined',
      ({ team, id }) => ok(team.captain, 'POST', `/team-requests/${id}/answer`, { accept: false }),
    ],
    ['accepted', ({ team, id }) => ok(team.captain, 'POST', `/team-requests/${id}/answer`, { accept: true })],
  ])('when a request to join is %s', async (_how, settle) => {
    const [team, asker] = [await makeTeam(), await makeUser()];
    const { id } = await ok(asker, 'POST', `/teams/${team.id}/requests`, {});
    await ok(await makeUser(), 'POST', `/teams/${team.id}/requests`, {});
    await settle({ team, asker, id });
    expect(await waiting(team.captain, 'join_requested')).toBe(1);
  });

  test.each([
    ['cancelled', 1, ({ team, id }) => ok(team.captain, 'POST', `/team-invitations/${id}/cancel`)],
    [
      'declined',
      1,
      ({ guest, id }) => ok(guest, 'POST', `/team-invitations/${id}/answer`, { accept: false }),
    ],
    ['accepted', 1, ({ guest, id }) => ok(guest, 'POST', `/team-invitations/${id}/answer`, { accept: true })],
    ['for a team that is gone', 1, ({ team }) => ok(team.captain, 'DELETE', `/teams/${team.id}`)],
    ['sent afresh', 2, ({ team, id }) => ok(team.captain, 'POST', `/team-invitations/${id}/resend`)],
  ])('when an invitation to a team is %s', async (_how, left, settle) => {
    const [[team, other], guest] = [await makeTeams(2), await makeUser()];
    const inviteTo = ({ captain, id }) =>
      ok(captain, 'POST', `/teams/${id}/invitations`, { emails: guest.email });
    const [{ items }] = [await inviteTo(team), await inviteTo(other)];
    await settle({ team, guest, id: items[0].id });
    expect(await waiting(guest, 'team_invited')).toBe(left);
  });

  test.each([
    ['taken back', ({ host, path, team }) => ok(host, 'DELETE', `${path}/teams/${team.id}`)],
    ['cancelled', ({ host, path }) => ok(host, 'POST', `${path}/cancel`)],
    [
      'answered',
      ({ team, id }) => ok(team.captain, 'POST', `/competition-invitations/${id}/answer`, { accept: false }),
    ],
  ])('when an invitation to a competition is %s', async (_how, settle) => {
    const [team, competition] = [await makeTeam(), await makeCompetition()];
    const { items } = await invite(competition, [team]);
    await invite(await makeCompetition(), [team]);
    const path = `/competitions/${competition.id}`;
    await settle({ team, id: items[0].id, host: competition.huntMaster, path });
    expect(await waiting(team.captain, 'competition_invited')).toBe(1);
  });

  test('but not while another team of the captain has yet to answer', async () => {
    const [first, competition] = [await makeTeam(), await makeCompetition()];
    await invite(competition, [first, await makeTeam({ captain: first.captain })]);
    await ok(competition.huntMaster, 'DELETE', `/competitions/${competition.id}/teams/${first.id}`);
    expect(await waiting(first.captain, 'competition_invited')).toBe(1);
  });

  test('when someone is taken off the staff again', async () => {
    const [{ id, huntMaster }, helper] = [await makeCompetition(), await makeUser()];
    await ok(huntMaster, 'POST', `/competitions/${id}/staff`, { username: helper.username });
    await ok(huntMaster, 'DELETE', `/competitions/${id}/staff/${helper.id}`);
    expect(await Mail.distinct('subject', { to: helper.email, status: 'queued' })).toEqual([
      expect.stringContaining('no longer'),
    ]);
  });

  test('when a proposed location has been answered', async () => {
    const [admin, colleague] = [await makeAdmin(), await makeAdmin()];
    const proposal = { name: 'Old well', clue: 'Make a wish.', coordinates: '40.352, -94.8825' };
    const { id } = await ok(await makeUser(), 'POST', '/locations/proposals', proposal);
    expect(await waiting(colleague, 'location_proposed')).toBe(1);
    await ok(admin, 'POST', `/locations/${id}/answer`, { accept: true });
    expect(await waiting(colleague, 'location_proposed')).toBe(0);
  });
});
