import { readFileSync } from 'node:fs';
import { AuditEntry } from '@/models/audit-entry';
import { routeFiles } from '@/scripts/openapi/route-files';
import { request } from '../support/api';
import { withDatabase } from '../support/database';
import { requestOf, ROLES, rows, setUp, statusOf, VOLUNTEERS } from './all-rows';
import { makeWorld } from './world';

withDatabase();
let world;
beforeAll(async () => {
  world = await makeWorld();
});

async function attempt(route, role, made) {
  const user = world[role];
  const { method, path, body, headers } = await requestOf(route, world, role, made);
  const countAudited = async () => (user === world.admin ? AuditEntry.countDocuments() : 0);
  const logged = await countAudited();
  const response = await request(method, path, {
    as: user,
    body,
    headers,
  });
  if (!response.headers.get('content-type')?.startsWith('text/event-stream')) {
    const isAudited = (await countAudited()) > logged;
    return { status: response.status, text: await response.text(), isAudited };
  }
  await response.body.cancel();
  return { status: response.status, text: '' };
}

function secretsFrom(role, row) {
  const others = ROLES.slice(1).filter((other) => other !== role);
  return [
    '$argon2',
    ...(['host', 'admin'].includes(role) ? [] : [world.quest.clues[1]]),
    ...(role === 'admin' || row.showsAddresses ? [] : others.map((other) => world[other].email)),
  ];
}

/** A write that an admin may make and an outsider may not. */
function isAdminAction(route, { statuses, changesNothing }) {
  return !route.startsWith('GET') && !changesNothing && statuses[1] >= 400 && statuses[5] < 300;
}

test('every route has a row, and every row a route', () => {
  const routes = routeFiles(process.cwd()).flatMap(({ path, file }) =>
    [...readFileSync(file, 'utf8').matchAll(/export (?:const|function|async function) ([A-Z]+)\b/g)].map(
      ([, method]) => `${method} ${path}`,
    ),
  );
  expect(Object.keys(rows).sort()).toEqual(routes.sort());
});

test.each(Object.entries(rows))('%s', async (route, row) => {
  const outcomes = {};
  const roles = [...ROLES, ...VOLUNTEERS];
  const isPersonal = row.request?.length > 1;
  let unspent;
  for (const role of roles) {
    const made = unspent ?? (await setUp(row, world, role));
    const { status, text, isAudited } = await attempt(route, role, made);
    // A refusal must use nothing up, so the next role tries the same thing.
    unspent = status >= 400 && !isPersonal ? made : undefined;
    if (role === 'admin' && isAdminAction(route, row) && !isAudited)
      outcomes.missing = 'an entry in the audit log';
    outcomes[role] = { status, leaked: secretsFrom(role, row).filter((secret) => text.includes(secret)) };
  }
  expect(outcomes).toEqual(
    Object.fromEntries(roles.map((role) => [role, { status: statusOf(row, role), leaked: [] }])),
  );
});
