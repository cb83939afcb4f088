import { hashPassword } from '@/lib/platform/passwords';
import { call, makeUser } from '../support/api';

export const PASSWORD = 'lantern quad pigeon stairs';
export const NEW_PASSWORD = 'marble orchard violet tram';

let hash;
export const makeUserWithPassword = async (fields) =>
  makeUser({ passwordHash: await (hash ??= hashPassword(PASSWORD)), ...fields });

export const post = (path, body, as) => call('POST', path, { body, as });

/** Options for `call`, from a browser that holds the cookie which this answer set. */
export const browserOf = (answer) => ({
  headers: { cookie: answer.headers.get('set-cookie').split(';')[0] },
});

export const outcome = ({ status, body }) => `${status} ${body?.code ?? ''}`.trim();
