import { randomBytes } from 'node:crypto';
import { offsetPoint } from '@/lib/rules/position/geo';
import { HOUR_MS } from '@/lib/rules/time';

export const CAMPUS_CENTRE = { lat: 40.352, lon: -94.8825 };
/** How far apart the stops of a made quest are, in a line going north. */
export const LEG_M = 200;

const unique = () => randomBytes(4).toString('hex');

/** A good, fresh fix on the point. */
export const fixAt = ({ lat, lon }) => ({ lat, lon, accuracyM: 5, ageMs: 0 });

/**
 * Makes things through the API, for jest and Playwright alike. Only users are inserted directly.
 * `call(method, path, { as, body })` gives `{ status, body }`, and `now()` is the app's clock in ms.
 * Members and teams come in by invitation, unless `shortcuts` has a quicker `addMembers` and `enterTeam`.
 */
export function campusBuilder({ call, insertUser, now = () => Date.now(), shortcuts = {} }) {
  /** Calls a route that must succeed, and gives its answer. */
  async function ok(as, method, path, body) {
    const answer = await call(method, path, { as, body });
    if (answer.status >= 300)
      throw new Error(`${method} ${path}: ${answer.status} ${JSON.stringify(answer.body)}`);
    return answer.body;
  }

  async function makeUser(fields = {}) {
    const username = fields.username ?? `user${unique()}`;
    const id = randomBytes(12).toString('hex');
    // The address is unlike the username, so that a test can search a page for either.
    const account = { email: `mail${unique()}@example.edu`, username, usernameKey: username.toLowerCase() };
    const user = {
      ...(!fields.walkUp && account),
      nickname: username,
      isAdmin: false,
      sessionVersion: 0,
      createdAt: new Date(await now()),
      ...fields,
    };
    await insertUser({ _id: id, ...user });
    return { id, ...user };
  }

  const makeAdmin = (fields) => makeUser({ isAdmin: true, ...fields });

  async function makeLocation({ admin, at = CAMPUS_CENTRE, ...fields } = {}) {
    const input = {
      name: `Place ${unique()}`,
      clue: `Stock clue ${unique()}`,
      coordinates: `${at.lat.toFixed(7)}, ${at.lon.toFixed(7)}`,
      ...fields,
    };
    return { ...input, ...(await ok(admin ?? (await makeAdmin()), 'POST', '/locations', input)) };
  }

  /** `stops` is a count, or each stop's fields with those of its place under `location`. */
  async function makeQuest({ designer, admin, stops = 2, ...fields } = {}) {
    designer ??= await makeUser();
    admin ??= await makeAdmin();
    const locations = [];
    const stopInputs = [];
    for (const { location, ...stop } of Array.isArray(stops) ? stops : Array(stops).fill({})) {
      const at = offsetPoint(CAMPUS_CENTRE, 0, LEG_M * locations.length);
      locations.push(await makeLocation({ admin, at, ...location }));
      stopInputs.push({ locationId: locations.at(-1).id, clue: `Own clue ${unique()}`, ...stop });
    }
    const input = { name: `Quest ${unique()}`, difficulty: 'easy', stops: stopInputs, ...fields };
    const quest = await ok(designer, 'POST', '/quests', input);
    return { ...quest, designer, admin, locations, clues: stopInputs.map((stop) => stop.clue) };
  }

  async function acceptInvitation(user, kind, matches) {
    const { items } = await ok(user, 'GET', '/invitations');
    const invitation = items.find((item) => item.kind === kind && item.status === 'pending' && matches(item));
    return ok(user, 'POST', `/${kind}-invitations/${invitation.id}/answer`, { accept: true });
  }

  async function inviteMembers(team, members) {
    const emails = members.map((user) => user.email).join();
    await ok(team.captain, 'POST', `/teams/${team.id}/invitations`, { emails });
    for (const member of members) await acceptInvitation(member, 'team', (item) => item.teamId === team.id);
  }

  async function inviteTeam(competition, team) {
    await ok(competition.huntMaster, 'POST', `/competitions/${competition.id}/invitations`, {
      teamIds: [team.id],
    });
    return acceptInvitation(
      team.captain,
      'competition',
      (item) => item.competitionId === competition.id && item.teamId === team.id,
    );
  }

  const { addMembers = inviteMembers, enterTeam = inviteTeam } = shortcuts;

  /** `members` are the players besides the captain: a count, or users. */
  async function makeTeam({ captain, members = 0, name = `Team ${unique()}` } = {}) {
    captain ??= await makeUser();
    if (!Array.isArray(members))
      members = await Promise.all(Array.from({ length: members }, () => makeUser()));
    const team = { ...(await ok(captain, 'POST', '/teams', { name })), captain, members };
    if (members.length > 0) await addMembers(team, members);
    return team;
  }

  /** On short notice, from an hour ahead, for two hours. */
  async function makeCompetition({ huntMaster, quests, ...fields } = {}) {
    huntMaster ??= await makeUser();
    quests ??= [await makeQuest()];
    const startsAt = new Date(fields.startsAt ?? (await now()) + HOUR_MS);
    const competition = await ok(huntMaster, 'POST', '/competitions', {
      name: `Hunt ${unique()}`,
      endsAt: new Date(startsAt.getTime() + 2 * HOUR_MS),
      questIds: quests.map((quest) => quest.id),
      shortNotice: true,
      ...fields,
      startsAt,
    });
    return { ...competition, huntMaster, quests };
  }

  /** A competition over one new quest with `teams` teams entered, each a captain and `members` more. It has not started. */
  async function makeHunt({ quest: questFields, teams: teamCount = 2, members = 1, ...fields } = {}) {
    const quest = await makeQuest(questFields);
    const competition = await makeCompetition({ quests: [quest], ...fields });
    const teams = [];
    while (teams.length < teamCount) {
      teams.push(await makeTeam({ members }));
      await enterTeam(competition, teams.at(-1));
    }
    return {
      competition,
      quest,
      teams,
      huntMaster: competition.huntMaster,
      path: `/competitions/${competition.id}`,
    };
  }

  return { ok, makeUser, makeAdmin, makeLocation, makeQuest, makeTeam, makeCompetition, enterTeam, makeHunt };
}
