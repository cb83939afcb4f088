import { publishEvent } from '@/lib/platform/live-events';
import { postAnnouncement } from '@/lib/server/play/announcements';
import { changeRun } from '@/lib/server/play/change-run';
import { Competition } from '@/models/competition';
import { CompetitionTeam } from '@/models/competition-team';
import { User } from '@/models/user';
import { call, makeUser } from '../support/api';
import { withDatabase } from '../support/database';
import { listen } from '../support/stream';
import { startHunt } from './playing';

withDatabase();

const follow = (hunt, as) => listen(`${hunt.path}/events`, as);
const scoresOf = ({ items }) => items.map(({ rank, score }) => `${rank}:${score}`).join(' ');

test('a stream follows the start, a teammate, a deadline, a host and the end', async () => {
  const hunt = await startHunt();
  hunt.goTo(-1);
  const [mate, rival] = [await follow(hunt, hunt.player), await follow(hunt, hunt.rival)];
  const phase = (wanted) => mate.next('competition', (clock) => clock.phase === wanted);
  await phase('upcoming');
  expect((await mate.next('team')).teamId).toBe(hunt.teams[0].id);
  hunt.goTo(0);
  await phase('running');

  const { body } = await hunt.openAndFind(hunt.captain, 0);
  expect(await mate.next('run', (run) => run.score > 0)).toEqual(body.run);
  const standings = await rival.next('standings', ({ items }) => items[0].score > 0);
  expect([scoresOf(standings), standings.own]).toMatchObject([
    '1:150 2:0',
    { rank: 2, teamId: hunt.teams[1].id },
  ]);

  await hunt.open(hunt.captain);
  hunt.goTo(901);
  await mate.next('run', (run) => run.stops[1]?.status === 'missed');
  await hunt.setCompetition({ 'quests.0.stops.1.closedAt': new Date() });
  await mate.next('run', (run) => run.score === 175);
  await rival.next('standings', ({ items }) => items[0].score === 175);

  hunt.goTo(7200);
  await phase('provisional');
  hunt.goTo(7800);
  await phase('final');
  expect(mate.events.filter(({ data }) => !data.serverTime)).toEqual([]);
  expect(rival.events.filter(({ name, data }) => name === 'run' && data.teamId !== hunt.teams[1].id)).toEqual(
    [],
  );
});

test('a deadline that passes with no write reorders level teams', async () => {
  const hunt = await startHunt();
  await hunt.open(hunt.captain);
  hunt.goTo(100);
  await hunt.open(hunt.rival);
  expect(scoresOf(await hunt.read(hunt.player, 'standings'))).toBe('1:0 1:0');
  hunt.goTo(901);
  expect((await hunt.read(hunt.player, 'standings')).own.rank).toBe(2);
});

test('standings are paged, and a stream carries the top ten and my own row', async () => {
  const hunt = await startHunt({ teams: 1 });
  const { _id, ...entry } = await CompetitionTeam.findOne(hunt.entry).lean();
  const others = Array.from({ length: 12 }, (_, index) => ({
    ...entry,
    teamId: String(index).padStart(24, '0'),
    playerIds: [],
    visits: [{ stopId: hunt.stops[0].id, opened: { at: new Date(), by: _id }, hints: [] }],
    adjustments: [{ at: new Date(), by: _id, points: index, reason: 'Style' }],
  }));
  await CompetitionTeam.insertMany(others);

  const first = await hunt.read(hunt.player, 'standings?limit=8');
  const second = await hunt.read(hunt.player, `standings?limit=8&cursor=${first.nextCursor}`);
  expect([...first.items, ...second.items].map(({ rank }) => rank)).toEqual(
    Array.from({ length: 13 }, (_, index) => index + 1),
  );
  expect(second.nextCursor).toBeUndefined();
  expect(
    (await call('GET', `${hunt.path}/standings?cursor=x`, { as: hunt.player })).body.errors,
  ).toHaveProperty('cursor');
  const stream = await follow(hunt, hunt.player);
  expect(await stream.next('standings')).toMatchObject({
    items: { length: 10 },
    teams: 13,
    own: { rank: 13 },
  });

  const holder = { teamId: others[11].teamId };
  const disqualify = (disqualified) =>
    changeRun(hunt.competition.id, holder, (team) => ({ ...team.entry, disqualified }));
  await disqualify({ at: new Date(), by: hunt.huntMaster.id, reason: 'Drove' });
  expect(await stream.next('standings')).toMatchObject({ teams: 12, own: { rank: 12 } });
  await disqualify(undefined);
  expect(await stream.next('standings')).toMatchObject({ teams: 13 });
  expect(await CompetitionTeam.findOne(holder).lean()).not.toHaveProperty('disqualified');
});

test('during a freeze only hosts see the standings move, until the reveal', async () => {
  const hunt = await startHunt();
  await hunt.setCompetition({ freezeMinutes: 10 });
  const { captain, rival, huntMaster } = hunt;
  hunt.goTo(6599);
  await hunt.openAndFind(rival, 0);
  hunt.goTo(6601);
  const onlooker = await makeUser();
  const [own, outside, host] = await Promise.all(
    [captain, onlooker, huntMaster].map((as) => follow(hunt, as)),
  );
  await hunt.openAndFind(captain, 0);
  expect((await hunt.openAndFind(captain, 1)).body.run.score).toBe(350);
  expect(scoresOf(await host.next('standings', ({ items }) => items[0].score === 350))).toBe('1:350 2:150');

  hunt.goTo(9000);
  await own.next('competition', ({ phase, frozenAt }) => phase === 'final' && frozenAt);
  const seen = await hunt.read(captain, 'standings');
  expect([scoresOf(seen), seen.own]).toMatchObject(['1:150 2:0', { rank: 2, score: 0, found: 0 }]);
  expect(scoresOf(await hunt.read(onlooker, 'standings'))).toBe('1:150 2:0');
  expect(scoresOf(await hunt.read(huntMaster, 'standings'))).toBe('1:350 2:150');
  for (const { events } of [own, outside]) {
    expect(events.filter(({ name }) => name === 'standings').map(({ data }) => scoresOf(data))).toEqual([
      '1:150 2:0',
    ]);
  }

  await hunt.setCompetition({ revealedAt: new Date() });
  expect(scoresOf(await outside.next('standings', ({ frozenAt }) => !frozenAt))).toBe('1:350 2:150');
});

test('announcements and events reach only those they are for, and a new stream catches up', async () => {
  const hunt = await startHunt();
  const { competition, huntMaster } = hunt;
  const entry = await CompetitionTeam.findOne(hunt.entry).lean();
  const [mine, rival, outside] = await Promise.all(
    [hunt.player, hunt.rival, await makeUser()].map((as) => follow(hunt, as)),
  );
  await postAnnouncement(competition.id, { text: 'Just you', entry }, { at: new Date(), by: huntMaster.id });
  await publishEvent(`entry:${entry._id}`, 'challenge', { move: 1 });
  hunt.goTo(1);
  await postAnnouncement(competition.id, { text: 'Storm coming' }, { at: new Date(), by: huntMaster.id });

  const heard = async (stream) => {
    await stream.next('announcement', ({ text }) => text === 'Storm coming');
    return stream.events.flatMap(({ data }) => data.text ?? data.move ?? []);
  };
  expect(await heard(mine)).toEqual(['Just you', 1, 'Storm coming']);
  expect(await heard(rival)).toEqual(['Storm coming']);
  expect(await heard(await follow(hunt, hunt.captain))).toEqual(['Just you', 'Storm coming']);
  expect(await heard(await follow(hunt, hunt.rival))).toEqual(['Storm coming']);
  expect(outside.events.map(({ name }) => name)).toEqual(['competition', 'team', 'standings']);
});

test.each([
  ['is taken off the roster', (hunt) => hunt.setEntry({ $pull: { playerIds: hunt.player.id } })],
  ['leaves with the team', (hunt) => hunt.setEntry({ status: 'rejected' })],
  ['loses the entry', (hunt) => CompetitionTeam.deleteOne(hunt.entry)],
  ['becomes an insider', (hunt) => hunt.setCompetition({ $push: { insiderIds: hunt.player.id } })],
  ['becomes an admin', (hunt) => User.updateOne({ _id: hunt.player.id }, { isAdmin: true })],
])('the stream of a player who %s ends, and the next has no run', async (_name, change) => {
  const hunt = await startHunt({ teams: 1 });
  const stream = await follow(hunt, hunt.player);
  await change(hunt);
  await stream.closed;
  const next = await follow(hunt, hunt.player);
  await next.next('standings');
  expect(next.events.filter(({ data }) => data.teamId)).toEqual([]);
});

test('a stream also ends when an onlooker gains a place, and when the competition is deleted', async () => {
  const hunt = await startHunt({ teams: 1 });
  const newcomer = await makeUser();
  const outside = await follow(hunt, newcomer);
  await hunt.setEntry({ $push: { playerIds: newcomer.id } });
  await outside.closed;
  const joined = await follow(hunt, newcomer);
  expect((await joined.next('run')).teamId).toBe(hunt.teams[0].id);
  await Competition.deleteOne({ _id: hunt.competition.id });
  await joined.closed;
  expect((await call('GET', `${hunt.path}/events`, { as: newcomer })).status).toBe(404);
});
