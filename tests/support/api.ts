import { config } from '@/lib/platform/config';
import { DAY_MS } from '@/lib/rules/time';
import { routeFiles } from '@/scripts/openapi/route-files';
import { problem } from '@/lib/schemas/problem';
import { mintSessionToken, sessionCookieName } from '@/lib/server/school/actors/session-token';
import { User } from '@/models/user';
import { campusBuilder } from './campus-builder';
import { shortcuts } from './shortcuts';

// Sorted by path, a fixed segment comes before a `{parameter}`, so it wins as it does in Next.
const routes = routeFiles(process.cwd()).map((route) => ({
  ...route,
  pattern: new RegExp(`^${route.path.replace(/{(\w+)}/g, '(?<$1>[^/]+)')}$`),
}));

export async function cookieFor(user) {
  const token = await mintSessionToken({ id: user.id, sessionVersion: user.sessionVersion ?? 0 });
  return `${sessionCookieName()}=${token}`;
}

const cookies = new Map();

/** Like a browser, a user sends the same cookie again. It is made anew as the clock moves, and never runs out. */
function keptCookie(user) {
  const { appUrl, appSecret } = config();
  const key = [user.id, user.sessionVersion, appUrl, appSecret, Math.floor(Date.now() / DAY_MS)].join();
  if (!cookies.has(key)) cookies.set(key, cookieFor(user));
  return cookies.get(key);
}

/**
 * Calls a route under /api/v1 as `as` (a user, or nobody), and gives its `Response` unread.
 * A Buffer or string `body` goes as it is, and anything else as JSON.
 */
export async function request(method, path, { as, body, headers, signal } = {}) {
  const url = new URL(`/api/v1${path}`, config().appUrl);
  const routePath = url.pathname.slice('/api/v1'.length);
  const route = routes.find(({ pattern }) => pattern.test(routePath));
  const handler = route && (await import(route.file))[method];
  if (!handler) throw new Error(`No route answers ${method} ${path}`);
  const isRaw = body === undefined || typeof body === 'string' || ArrayBuffer.isView(body);
  const response = await handler(
    new Request(url, {
      method,
      signal,
      body: isRaw ? body : JSON.stringify(body),
      headers: { ...(as && { cookie: await keptCookie(as) }), ...headers },
    }),
    { params: Promise.resolve({ ...route.pattern.exec(routePath).groups }) },
  );
  return Object.assign(response, { spec: handler.spec });
}

/** Like `request`, with the answer read. An answer that strays from its route's schema fails the test. */
export async function call(method, path, options) {
  const response = await request(method, path, options);
  const bytes = Buffer.from(await response.arrayBuffer());
  const text = bytes.toString();
  const body = /json/.test(response.headers.get('content-type')) ? JSON.parse(text) : undefined;
  const schema = response.ok ? response.spec.response : problem;
  // Parsing drops fields that the schema does not name, so this also catches a leaked one.
  if (schema) expect(body).toEqual(schema.parse(body));
  return { status: response.status, headers: response.headers, body, text, bytes };
}

const insertUser = (user) => User.create(user);

/** For a test about what invitations leave behind: notices, mail and the invitations themselves. */
export const byInvitation = campusBuilder({ call, insertUser });

const campus = campusBuilder({ call, insertUser, shortcuts });
export const {
  ok,
  makeUser,
  makeAdmin,
  makeLocation,
  makeQuest,
  makeTeam,
  makeCompetition,
  enterTeam,
  makeHunt,
} = campus;
