import { inParallel } from '@/bench/support/pacing';
import { CompetitionTeam } from '@/models/competition-team';
import { newId } from '@/models/define-model';
import { User } from '@/models/user';
import { CAMPUS_CENTRE } from '../support/campus-builder';
import { withDatabase } from '../support/database';
import { hostedHunt } from './hosting';

withDatabase();

const TEAMS = 1000;

test('1,000 spread teams on 25 stops start 40 to a stop, and the control room pages through them', async () => {
  const plan = { teams: 1, members: 0, quest: { stops: 25 }, spreadTeams: true, meetingPoint: CAMPUS_CENTRE };
  const { host, open, captain, entry } = await hostedHunt(plan);
  const players = Array.from({ length: TEAMS - 1 }, () => ({ id: newId() }));
  await User.insertMany(players.map(({ id }) => ({ _id: id, nickname: id, createdAt: new Date() })));
  // The app enters each team and deals its route. Only the rosters are written directly.
  await inParallel(
    players,
    8,
    async (player) => (player.teamId = (await host('POST', 'walk-up-teams')).teamId),
  );
  await CompetitionTeam.bulkWrite(
    players.map(({ id, teamId }) => ({
      updateOne: { filter: { teamId }, update: { playerIds: [id], $inc: { version: 1 } } },
    })),
  );
  players.push({ ...captain, teamId: entry.teamId });
  await inParallel(players, 8, async (player) => (player.stopId = (await open(player)).stops[0].id));

  const { stops, teams } = await host('GET', 'control');
  const sentTo = ({ id }) => players.filter(({ stopId }) => stopId === id).length;
  expect(stops.map(sentTo)).toEqual(Array(25).fill(40));
  expect(stops.map(({ heading }) => heading)).toEqual(Array(25).fill(40));
  expect(teams.playing).toBe(TEAMS);

  const listed = [];
  for (let cursor = '0'; cursor;) {
    const page = await host('GET', `control/teams?limit=200&cursor=${cursor}`);
    listed.push(...page.items.map(({ teamId }) => teamId));
    cursor = page.nextCursor;
  }
  expect(listed.sort()).toEqual(players.map(({ teamId }) => teamId).sort());
  const search = (text) => host('GET', `control/teams?q=${encodeURIComponent(text)}`);
  expect((await search('team 777')).items).toMatchObject([{ name: 'Team 777' }]);
  expect((await search(stops[3].name)).total).toBe(40);
  expect((await search('.*')).total).toBe(0);
}, 120_000);
