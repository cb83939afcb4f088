import { User } from '@/models/user';
import { byInvitation, makeAdmin, makeCompetition, makeQuest, makeUser, ok } from '../support/api';
import { fixAt } from '../support/campus-builder';
import { withDatabase } from '../support/database';
import {
  idsOf,
  joinByCode,
  membersOf,
  noticesOf,
  outcome,
  participationOf,
  playsFor,
  rosterOf,
  startPlaying,
} from './teaming';

const { enterTeam, makeHunt, makeTeam } = byInvitation;

withDatabase();

/** One person on two teams, of which the one they joined later entered first. */
async function onTwoTeams(fields) {
  const [competition, both] = [await makeCompetition(fields), await makeUser()];
  const second = await makeTeam({ name: 'Second', members: [both] });
  const first = await makeTeam({ name: 'First', members: [both] });
  await enterTeam(competition, first);
  await enterTeam(competition, second);
  const path = `/competitions/${competition.id}`;
  const switchTo = (team) => outcome(both, 'PUT', `${path}/my-team`, { teamId: team.id });
  return { competition, path, both, first, second, switchTo };
}

describe('one person plays for one team', () => {
  test('the first of theirs that entered, unless they switch', async () => {
    const { competition, both, first, second, switchTo } = await onTwoTeams();
    expect((await participationOf(both, competition)).entries).toMatchObject([
      { name: 'First', playing: true },
      { name: 'Second', playing: false, canSwitchTo: true, myReason: 'other_team' },
    ]);
    expect(await noticesOf(both)).toContainEqual(expect.stringContaining('You already play for “First”'));
    expect(await switchTo(second)).toBe(200);
    expect(await rosterOf(competition, first)).toEqual([first.captain.id]);
    expect(await rosterOf(competition, second)).toEqual(idsOf([second.captain, both]));
  });

  test.each(['first', 'second'])('switching ends once the %s has opened a clue', async (which) => {
    const hunt = await onTwoTeams();
    await startPlaying(hunt.competition, hunt[which].captain);
    expect(await hunt.switchTo(hunt.second)).toBe('409 switching_ended');
    expect(await playsFor(hunt.both, hunt.competition)).toBe('First');
  });

  test('the next of theirs, when the first leaves', async () => {
    const { competition, path, both, first } = await onTwoTeams();
    await ok(first.captain, 'DELETE', `${path}/teams/${first.id}`);
    expect(await playsFor(both, competition)).toBe('Second');
  });

  test('a latecomer plays, but not someone who has played for another, unless a host moves them', async () => {
    const { competition, path, both, first, second, switchTo } = await onTwoTeams();
    await startPlaying(competition, both);
    const latecomer = await makeUser();
    await joinByCode(latecomer, first);
    expect((await ok(latecomer, 'GET', `${path}/play`)).stops).toHaveLength(1);

    await ok(both, 'DELETE', `/teams/${first.id}/members/${both.id}`);
    expect(await playsFor(both, competition)).toBeUndefined();
    expect(await switchTo(second)).toBe('409 switching_ended');
    await ok(competition.huntMaster, 'PUT', `${path}/players/${both.id}`, { teamId: second.id });
    expect(await playsFor(both, competition)).toBe('Second');
  });

  test('a host cannot put just anyone on a team', async () => {
    const { huntMaster, path, teams } = await makeHunt({ teams: 1, members: 0 });
    const stranger = await makeUser();
    expect(await outcome(huntMaster, 'PUT', `${path}/players/${stranger.id}`, { teamId: teams[0].id })).toBe(
      '404 not_found',
    );
  });
});

test('someone who joins a full roster waits for a place on it', async () => {
  const {
    competition,
    teams: [team],
  } = await makeHunt({ teams: 1, maxTeamSize: 2 });
  const [[member], extra] = [team.members, await makeUser()];
  await joinByCode(extra, team);
  expect((await participationOf(extra, competition)).entries).toMatchObject([
    { playing: false, myReason: 'full' },
  ]);
  await ok(member, 'DELETE', `/teams/${team.id}/members/${member.id}`);
  expect(await rosterOf(competition, team)).toEqual(idsOf([team.captain, extra]));
});

describe('insiders', () => {
  test('an insider stays on the team, is left off its roster, is told without a place, and gets 403', async () => {
    const [quest, proposer] = [await makeQuest({ stops: 1 }), await makeUser()];
    const proposed = await ok(proposer, 'POST', '/locations/proposals', {
      name: 'Old Well',
      clue: 'Deep',
      coordinates: '40.36, -94.88',
    });
    await ok(quest.admin, 'POST', `/locations/${proposed.id}/answer`, { accept: true });
    const other = await ok(await makeUser(), 'POST', '/quests', {
      name: 'Wells',
      difficulty: 'easy',
      stops: [{ locationId: proposed.id }],
    });
    // Whoever added a location is an insider even when no longer an admin.
    await User.updateOne({ _id: quest.admin.id }, { isAdmin: false });

    const earlier = await makeCompetition({ quests: [quest] });
    const competition = await makeCompetition({ quests: [quest, other] });
    const [staff, earlierStaff, player] = [await makeUser(), await makeUser(), await makeUser()];
    await ok(competition.huntMaster, 'POST', `/competitions/${competition.id}/staff`, {
      username: staff.username,
    });
    await ok(earlier.huntMaster, 'POST', `/competitions/${earlier.id}/staff`, {
      username: earlierStaff.username,
    });
    const insiders = [
      competition.huntMaster,
      staff,
      quest.admin,
      proposer,
      earlier.huntMaster,
      earlierStaff,
      await makeAdmin(),
    ];
    const team = await makeTeam({ captain: quest.designer, members: [player, ...insiders] });
    await enterTeam(competition, team);

    expect(await membersOf(team)).toHaveLength(9);
    expect(await rosterOf(competition, team)).toEqual([player.id]);
    await startPlaying(competition, player);
    for (const insider of [quest.designer, ...insiders]) {
      expect(await outcome(insider, 'GET', `/competitions/${competition.id}/play`)).toMatch(/^403/);
      const told = (await noticesOf(insider)).filter((notice) => notice.includes('not on the roster'));
      expect(told).toHaveLength(1);
      for (const { name } of [quest, other, proposed, ...quest.locations])
        expect(told[0]).not.toContain(name);
    }
  });

  test('a player who becomes one is stopped at the next request, and what the team earned stays', async () => {
    const {
      competition,
      quest,
      teams: [team],
      path,
    } = await makeHunt({ teams: 1 });
    const [player] = team.members;
    const { stops } = await startPlaying(competition, player);
    const { run } = await ok(player, 'POST', `${path}/check-ins`, {
      stopId: stops[0].id,
      fixes: [fixAt(quest.locations[0])],
    });
    await User.updateOne({ _id: player.id }, { isAdmin: true });
    expect(await outcome(player, 'POST', `${path}/clues`)).toMatch(/^403/);
    expect((await participationOf(team.captain, competition)).entries[0].leftOff).toMatchObject([
      { id: player.id, reason: 'insider' },
    ]);
    expect(run.score).toBeGreaterThan(0);
    expect((await ok(team.captain, 'GET', `${path}/play`)).score).toBe(run.score);
  });

  test('one who joins a team that has already entered is left off too', async () => {
    const {
      competition,
      quest,
      teams: [team],
    } = await makeHunt({ teams: 1, members: 0 });
    const { huntMaster } = await makeCompetition({ quests: [quest] });
    await joinByCode(huntMaster, team);
    expect(await rosterOf(competition, team)).toEqual([team.captain.id]);
    expect(await noticesOf(huntMaster)).toContainEqual(expect.stringContaining('not on the roster'));
  });
});
