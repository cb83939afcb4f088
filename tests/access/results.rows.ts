import { enterTeam, makeCompetition, ok } from '../support/api';
import { setClock } from '../support/clock';

const HOSTS = [401, 403, 403, 403, 200, 200];
const ANYONE = [200, 200, 200, 200, 200, 200];

const inWorld = ({ competition }) => ({ params: { id: competition.id } });

/** A freeze or an end would change the world for other rows. */
async function ownCompetition({ host, quest, team }, moment) {
  const competition = await makeCompetition({ huntMaster: host, quests: [quest] });
  await enterTeam(competition, team);
  setClock(competition[moment]);
  return { params: { id: competition.id }, path: `/competitions/${competition.id}` };
}

const tokenOf = ({ url }) => ({ params: { token: url.split('/').pop() } });
const byBoardLink = async ({ host, competition }) =>
  tokenOf(await ok(host, 'PUT', `/competitions/${competition.id}/big-screen/link`));
const byShareLink = async (world) =>
  tokenOf(await ok(world.player, 'PUT', `${(await ownCompetition(world, 'endsAt')).path}/share`));

export const rows = {
  'GET /competitions/{id}/big-screen': { statuses: HOSTS, request: inWorld },
  'PUT /competitions/{id}/big-screen/link': { statuses: HOSTS, request: inWorld },
  'DELETE /competitions/{id}/big-screen/link': { statuses: HOSTS, request: inWorld },
  'PUT /competitions/{id}/freeze': {
    statuses: HOSTS,
    request: (world) => ({ ...inWorld(world), body: { minutes: 0 } }),
  },
  'POST /competitions/{id}/reveal': {
    statuses: HOSTS,
    async request(world) {
      const own = await ownCompetition(world, 'startsAt');
      await ok(world.host, 'PUT', `${own.path}/freeze`, { minutes: 600 });
      return own;
    },
  },
  'GET /boards/{token}': { statuses: ANYONE, request: byBoardLink },
  'GET /boards/{token}/events': { statuses: ANYONE, request: byBoardLink },

  'GET /competitions/{id}/results': { statuses: [401, 200, 200, 200, 200, 200], request: inWorld },
  'GET /competitions/{id}/results/{teamId}': {
    statuses: [401, 409, 200, 200, 200, 200],
    request: ({ competition, team }) => ({ params: { id: competition.id, teamId: team.id } }),
  },
  'GET /competitions/{id}/stop-statistics': { statuses: HOSTS, request: inWorld },
  'GET /competitions/{id}/results.csv': { statuses: HOSTS, request: inWorld },
  'GET /competitions/{id}/check-ins.csv': { statuses: HOSTS, request: inWorld },
  'GET /competitions/{id}/attendance.csv': { statuses: HOSTS, request: inWorld },
  'GET /competitions/{id}/stops.csv': { statuses: HOSTS, request: inWorld },
  'GET /competitions/{id}/records.csv': { statuses: HOSTS, request: inWorld },

  'PUT /competitions/{id}/share': {
    statuses: [401, 403, 200, 200, 403, 403],
    request: (world) => ownCompetition(world, 'endsAt'),
  },
  'DELETE /competitions/{id}/share': { statuses: [401, 403, 204, 204, 403, 403], request: inWorld },
  'GET /shared-results/{token}': { statuses: ANYONE, request: byShareLink },
  'GET /shared-results/{token}/picture.png': { statuses: ANYONE, request: byShareLink },
};
