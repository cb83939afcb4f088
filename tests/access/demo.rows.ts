// Outside the demo, these routes do not exist for anyone.
const NOBODY = [404, 404, 404, 404, 404, 404];

export const rows = {
  'POST /demo/sign-in': {
    statuses: NOBODY,
    request: () => ({ body: { role: 'admin' }, headers: { 'x-campus-hunt-local': '1' } }),
  },
  'POST /demo/move': {
    statuses: NOBODY,
    request: ({ competition }) => ({ body: { competitionId: competition.id, lat: 1, lon: 1 } }),
  },
};
