import { readdirSync } from 'node:fs';
import { setClock } from '../support/clock';
import { makeLink } from '../support/volunteers';

export const ROLES = ['signedOut', 'outsider', 'player', 'captain', 'host', 'admin'];
export const VOLUNTEERS = ['station', 'judge'];

/** A link is no sign-in, except where a row names a volunteer. There, the other kind of link is refused. */
export function statusOf(row, role) {
  if (ROLES.includes(role)) return row.statuses[ROLES.indexOf(role)];
  return row[role] ?? (VOLUNTEERS.some((other) => row[other]) ? 403 : row.statuses[0]);
}

export const rows = Object.assign(
  {},
  ...readdirSync(__dirname)
    .filter((file) => file.endsWith('.rows.ts'))
    .map((file) => jest.requireActual(`./${file}`).rows),
);

/** Makes what a row needs. */
export async function setUp(row, world, role) {
  setClock(world.now);
  return (await row.request?.(world, world[role])) ?? {};
}

/** The request that one in `role` would make, with what `setUp` gave. */
export async function requestOf(route, world, role, { params, query, body, headers, link }) {
  const [method, template] = route.split(' ');
  const competitionId = template.startsWith('/competitions/{id}') ? params.id : world.competition.id;
  const volunteer = VOLUNTEERS.includes(role) && (await makeLink({ competitionId, role, ...link }));
  const path = template.replace(/{(\w+)}/g, (_match, name) => params[name]);
  return {
    method,
    path: `${path}?${new URLSearchParams(query)}`,
    body,
    headers: { ...headers, ...volunteer.headers },
  };
}
