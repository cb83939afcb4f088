import { anyone } from './statuses';

// Outside the demo, these routes do not exist for anyone.
export const rows = {
  'POST /demo/sign-in': {
    statuses: anyone(404),
    request: () => ({ body: { role: 'admin' }, headers: { 'x-campus-hunt-local': '1' } }),
  },
  'POST /demo/move': {
    statuses: anyone(404),
    request: ({ competition }) => ({ body: { competitionId: competition.id, lat: 1, lon: 1 } }),
  },
};
