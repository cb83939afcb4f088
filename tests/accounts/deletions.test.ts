import { database } from '@/lib/platform/database';
import { DAY_MS } from '@/lib/rules/time';
import { sendReminders } from '@/lib/server/hosting/reminders/send-reminders';
import { startHunt } from '../play/playing';
import { byInvitation, call, makeCompetition, ok } from '../support/api';
import { setClock } from '../support/clock';
import { emptyDatabase, withDatabase } from '../support/database';
import { picture } from '@/tests/school/samples';

const { makeTeam } = byInvitation;

withDatabase();

const DECK = { name: 'Mine', cards: [...'abcdefghi'].map((term) => ({ term, definition: `${term}!` })) };

/** A hunt under way, whose first captain has left a trace of every kind. */
async function busyCampus() {
  await emptyDatabase();
  const stops = [
    { challenge: { kind: 'photo', prompt: 'Wave' } },
    { challenge: { kind: 'game', settings: { game: 'sudoku', level: 'easy' } } },
  ];
  const hunt = await startHunt({ allowsWalkUps: true, quest: { stops } });
  const { captain, path, quest, teams, huntMaster, competition } = hunt;
  const [team] = teams;
  const { admin } = quest;
  await sendReminders(new Date(Date.now() - 1000));
  await ok(admin, 'PUT', `/locations/${quest.locations[0].id}/photo?photoAlt=A+wall`, await picture());
  await ok(captain, 'PUT', '/me/picture', await picture());
  await ok(captain, 'PUT', '/me/mail-preferences', { mutedTopics: ['results'] });
  await ok(captain, 'POST', '/password-resets', { email: captain.email });
  await ok(captain, 'POST', '/decks', DECK);
  await ok(captain, 'POST', '/arcade/games', { settings: stops[1].challenge.settings });
  await ok(captain, 'POST', '/arcade/games', {
    settings: { game: 'group-guess', level: 'classic' },
    teamId: team.id,
  });
  await ok(captain, 'POST', `/teams/${team.id}/invitations`, { emails: 'waiting@example.edu' });
  await ok(captain, 'POST', `/teams/${(await makeTeam()).id}/requests`);
  await ok(hunt.rival, 'POST', `/teams/${team.id}/requests`);
  await ok(captain, 'POST', `${path}/attendance`);
  await hunt.openAndFind(captain, 0);
  await ok(captain, 'POST', `${path}/challenges/${hunt.stops[0].id}/photo`, await picture());
  await hunt.openAndFind(captain, 1);
  await ok(captain, 'POST', `${path}/challenges/${hunt.stops[1].id}`);
  await ok(huntMaster, 'POST', `${path}/announcements`, { text: 'Mind the geese' });
  await ok(undefined, 'POST', `/join-codes/${competition.hosting.joinCode}/walk-ups`, {
    email: 'late@example.edu',
    nickname: 'Latecomer',
  });
  const next = await makeCompetition({ huntMaster, quests: [quest], startsAt: Date.now() + DAY_MS });
  await ok(huntMaster, 'POST', `/competitions/${next.id}/invitations`, { teamIds: [team.id] });
  return { ...hunt, team, admin };
}

function* textsIn(value, path) {
  if (typeof value === 'string') yield [path, value];
  else if (Array.isArray(value)) for (const item of value) yield* textsIn(item, path);
  else if (value?.constructor?.name === 'Object')
    for (const [key, item] of Object.entries(value)) yield* textsIn(item, `${path}.${key}`);
}

/** Every field of every collection that holds the text. The audit log is meant to, and the other two soon expire. */
async function fieldsHolding(text) {
  const fields = new Set();
  for (const collection of await database().collections()) {
    const name = collection.collectionName;
    if (['auditEntries', 'liveEvents', 'attemptCounts'].includes(name)) continue;
    for (const [path, value] of textsIn(await collection.find().toArray(), name))
      if (value.includes(text)) fields.add(path);
  }
  return [...fields].sort();
}

async function remove({ admin }, collection, id) {
  const { effects } = await ok(admin, 'GET', `/deletion-previews/${collection}/${id}`);
  await ok(admin, 'DELETE', `/${collection}/${id}`);
  for (const { filename } of await database().collection('uploads.files').find().toArray()) {
    expect(await fieldsHolding(filename)).not.toEqual([]);
  }
  return effects.join(' ');
}

const scores = async ({ admin, path }) =>
  (await ok(admin, 'GET', `${path}/standings`)).items.map(({ name, score }) => [name, score]);

test('a user can take their data, and deleting them leaves only results, with no name', async () => {
  const campus = await busyCampus();
  const { captain, player, team } = campus;
  const { body: data, text } = await call('GET', '/me/data.json', { as: captain });
  const parts = [
    'teams',
    'invitationsAndRequests',
    'checkIns',
    'attendance',
    'arcadeGames',
    'decks',
    'teamPhotos',
    'submissions',
    'notices',
  ];
  expect(parts.filter((part) => data[part].length === 0)).toEqual([]);
  expect(text).not.toContain(player.email);

  await ok(campus.huntMaster, 'PUT', `${campus.path}/players/${captain.id}`, { teamId: team.id });
  await ok(campus.admin, 'DELETE', `/users/${captain.id}/picture`);
  expect(await fieldsHolding(captain.nickname)).toEqual(
    expect.arrayContaining(['hostActions.text', 'mails.subject', 'notices.title']),
  );

  const before = await scores(campus);
  expect(await remove(campus, 'users', captain.id)).toMatch(/leave 1 team.*captain 1 team.*1 deck.*1 photo/);
  expect(await fieldsHolding(captain.email)).toEqual([]);
  expect(await fieldsHolding(captain.nickname)).toEqual([]);
  expect((await ok(campus.admin, 'GET', `/audit-entries?q=${captain.nickname}`)).items).toEqual([]);
  expect(await fieldsHolding(captain.id)).toEqual([
    'attendances.userId',
    'checkIns.userId',
    'competitionTeams.formerPlayerIds',
    'competitionTeams.marks.by',
    'competitionTeams.visits.found.by',
    'competitionTeams.visits.opened.by',
    'savedGames.state.seats.id',
    'submissions.sentBy',
    'teamPlayers.invitedBy',
    'teams.createdBy',
  ]);
  expect(await scores(campus)).toEqual(before);
  expect(await ok(player, 'GET', `/teams/${team.id}`)).toMatchObject({
    captain: { id: player.id },
    createdBy: { nickname: 'Former player' },
  });
});

test('a team leaves only the run that it began', async () => {
  const campus = await busyCampus();
  const before = await scores(campus);
  expect(await remove(campus, 'teams', campus.team.id)).toMatch(
    /members will be told.*2 unanswered.*finish 1 competition/,
  );
  expect(await fieldsHolding(campus.team.id)).toEqual([
    'checkIns.teamId',
    'competitionTeams.teamId',
    'submissions.teamId',
  ]);
  expect(await scores(campus)).toEqual(before);
});

test('a location and a quest leave only the copies in competitions, and those leave nothing', async () => {
  const campus = await busyCampus();
  const { quest, admin, competition } = campus;
  expect(await remove(campus, 'locations', quest.locations[0].id)).toContain(
    `1 quest will lose this stop: ${quest.name}`,
  );
  expect(await fieldsHolding(quest.locations[0].id)).toEqual(['competitions.quests.stops.locationId']);
  expect(await remove(campus, 'quests', quest.id)).toMatch(/1 stop.*2 competitions will keep a copy/);
  expect(await fieldsHolding(quest.id)).toEqual(['competitions.quests.questId']);

  setClock(Date.now() + 1000);
  expect(await remove(campus, 'competitions', competition.id)).toMatch(
    /not ended.*2 teams.*1 photo.*1 walk-up/,
  );
  expect([await fieldsHolding(competition.id), await fieldsHolding('late@example.edu')]).toEqual([[], []]);
  const [next] = (await ok(admin, 'GET', '/competitions')).items;
  await remove(campus, 'competitions', next.id);
  for (const id of [next.id, quest.id, quest.locations[0].id]) expect(await fieldsHolding(id)).toEqual([]);
});
