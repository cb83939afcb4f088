import { MINUTE_MS } from '@/lib/rules/time';
import { enterTeam, makeCompetition, ok } from '../support/api';
import { fixAt } from '../support/campus-builder';
import { setClock } from '../support/clock';

const PLAYERS = [401, 403, 200, 200, 403, 403];
const ANYONE_SIGNED_IN = [401, 200, 200, 200, 200, 200];

const inWorld = ({ competition }) => ({ params: { id: competition.id } });

/** These moves use a stop up, so each player makes theirs in a competition of its own. */
const atOwnStop = (bodyOf) => async (world, user) => {
  if (![world.player, world.captain].includes(user)) {
    return { ...inWorld(world), body: { stopId: world.stopId, ...bodyOf?.(world) } };
  }
  const competition = await makeCompetition({ huntMaster: world.host, quests: [world.quest] });
  await enterTeam(competition, world.team);
  setClock(Date.parse(competition.startsAt) + MINUTE_MS);
  const run = await ok(world.captain, 'POST', `/competitions/${competition.id}/clues`);
  return { params: { id: competition.id }, body: { stopId: run.stops[0].id, ...bodyOf?.(world) } };
};

export const rows = {
  'GET /competitions/{id}/play': { statuses: PLAYERS, request: inWorld },
  'POST /competitions/{id}/clues': { statuses: PLAYERS, request: inWorld },
  'POST /competitions/{id}/check-ins': {
    statuses: PLAYERS,
    request: atOwnStop(({ location }) => ({ fixes: [fixAt(location)] })),
  },
  'POST /competitions/{id}/hints': { statuses: PLAYERS, request: atOwnStop() },
  'POST /competitions/{id}/skips': { statuses: PLAYERS, request: atOwnStop() },
  'POST /competitions/{id}/appeals': { statuses: PLAYERS, request: atOwnStop() },
  'POST /competitions/{id}/attendance': { statuses: [401, 403, 204, 204, 403, 403], request: inWorld },
  'GET /competitions/{id}/announcements': { statuses: [401, 403, 200, 200, 200, 200], request: inWorld },
  'GET /competitions/{id}/standings': { statuses: ANYONE_SIGNED_IN, request: inWorld },
  'GET /competitions/{id}/events': { statuses: ANYONE_SIGNED_IN, request: inWorld },
};
