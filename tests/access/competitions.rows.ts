import { HOUR_MS } from '@/lib/rules/time';
import { makeCompetition, makeQuest, makeUser } from '../support/api';

const EVERYONE = [401, 200, 200, 200, 200, 200];
const huntMasterOnly = (status) => [401, 403, 403, 403, status, status];

const running = ({ competition }) => ({ params: { id: competition.id } });
const upcoming = async ({ host, quest }) => ({
  params: { id: (await makeCompetition({ huntMaster: host, quests: [quest] })).id },
});

export const rows = {
  'GET /openapi.json': { statuses: [200, 200, 200, 200, 200, 200] },
  'GET /competitions': { statuses: EVERYONE },
  'POST /competitions': {
    statuses: [401, 201, 201, 201, 201, 201],
    request: async ({ now, admin }) => ({
      body: {
        name: 'Mine',
        startsAt: new Date(now + HOUR_MS),
        endsAt: new Date(now + 2 * HOUR_MS),
        questIds: [(await makeQuest({ admin, stops: 1 })).id],
      },
    }),
  },
  'GET /competitions/{id}': { statuses: EVERYONE, request: running },
  'PATCH /competitions/{id}': {
    statuses: huntMasterOnly(200),
    request: (world) => ({ ...running(world), body: { description: 'Bring water.' } }),
  },
  'DELETE /competitions/{id}': { statuses: huntMasterOnly(204), request: upcoming },
  'POST /competitions/{id}/start': { statuses: huntMasterOnly(200), request: upcoming },
  'POST /competitions/{id}/cancel': { statuses: huntMasterOnly(200), request: upcoming },
  'POST /competitions/{id}/refresh': { statuses: huntMasterOnly(200), request: upcoming },
  'POST /competitions/{id}/staff': {
    statuses: huntMasterOnly(200),
    request: async (world) => ({ ...running(world), body: { username: (await makeUser()).username } }),
  },
  'DELETE /competitions/{id}/staff/{userId}': {
    statuses: huntMasterOnly(204),
    request: ({ competition, outsider }) => ({ params: { id: competition.id, userId: outsider.id } }),
  },
};
