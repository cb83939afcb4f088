import { expect } from '@playwright/test';
import { revisionOf } from '@/lib/platform/revisions';
import { mintSessionToken, sessionCookieName } from '@/lib/server/school/actors/session-token';
import { campusBuilder } from '@/tests/support/campus-builder';
import type { App } from './app';

export interface User {
  id: string;
  sessionVersion?: number;
}

/** What an app writes as it starts. */
const FROM_THE_START = ['installation', 'jobs'];

export type Campus = ReturnType<typeof campusOf>;

/** An app, with the means to call its API as anyone and to make users, quests, teams and competitions in it. */
export function campusOf(app: App) {
  async function sessionCookie({ id, sessionVersion = 0 }: User) {
    return {
      name: sessionCookieName(app.url),
      value: await mintSessionToken({ id, sessionVersion }, app.secret),
    };
  }

  /** Gives the `Response` of a route under /api/v1, unread. A Buffer goes as it is, and anything else as JSON. */
  async function request(method: string, path: string, { as, body }: { as?: User; body?: unknown } = {}) {
    const cookie = as && (await sessionCookie(as));
    const isJson = body !== undefined && !Buffer.isBuffer(body);
    return fetch(`${app.url}/api/v1${path}`, {
      method,
      headers: {
        ...(cookie && { cookie: `${cookie.name}=${cookie.value}` }),
        ...(isJson && { 'content-type': 'application/json' }),
      },
      body: isJson ? JSON.stringify(body) : (body as BodyInit),
    });
  }

  async function call(...args: Parameters<typeof request>) {
    const response = await request(...args);
    const text = await response.text();
    const isJson = /json/.test(response.headers.get('content-type') ?? '');
    return {
      status: response.status,
      headers: response.headers,
      text,
      body: isJson ? JSON.parse(text) : undefined,
    };
  }

  /** Takes the campus back to its first start, but for the clock. */
  async function empty() {
    app.mailbox.received.length = 0;
    for (const collection of await app.db().collections())
      if (!FROM_THE_START.includes(collection.collectionName)) await collection.deleteMany({});
    // The app hears of it a moment later.
    await expect.poll(async () => (await call('GET', '/settings')).body.revision).toBe(revisionOf({}));
  }

  const insertUser = (user: object) => app.db().collection('users').insertOne(user);
  return {
    ...app,
    ...campusBuilder({ call, insertUser, now: app.now }),
    sessionCookie,
    request,
    call,
    empty,
  };
}
