import { decode, encode } from 'next-auth/jwt';
import { config } from '@/lib/platform/config';

export const SESSION_SECONDS = 30 * 24 * 60 * 60;

export interface Session {
  id: string;
  sessionVersion: number;
}

const isSecure = (appUrl: string): boolean => appUrl.startsWith('https:');

/** The name that next-auth gives its cookie. */
export function sessionCookieName(appUrl = config().appUrl): string {
  return `${isSecure(appUrl) ? '__Secure-' : ''}next-auth.session-token`;
}

/** The same token that next-auth issues, for the ways of signing in that do not pass through it. */
export function mintSessionToken(session: Session, secret = config().appSecret): Promise<string> {
  return encode({
    token: { sub: session.id, sessionVersion: session.sessionVersion },
    secret,
    maxAge: SESSION_SECONDS,
  });
}

/** A `Set-Cookie` value that signs the browser in. */
export async function sessionCookie(session: Session): Promise<string> {
  const attributes = `Path=/; Max-Age=${SESSION_SECONDS}; HttpOnly; SameSite=Lax`;
  const secure = isSecure(config().appUrl) ? '; Secure' : '';
  return `${sessionCookieName()}=${await mintSessionToken(session)}; ${attributes}${secure}`;
}

export async function readSession(cookieHeader: string | null): Promise<Session | undefined> {
  const prefix = `${sessionCookieName()}=`;
  const cookie = cookieHeader?.split(/;\s*/).find((pair) => pair.startsWith(prefix));
  if (!cookie) return undefined;
  const claims = await decode({ token: cookie.slice(prefix.length), secret: config().appSecret }).catch(
    () => null,
  );
  const { sub, sessionVersion } = claims ?? {};
  return sub && typeof sessionVersion === 'number' ? { id: sub, sessionVersion } : undefined;
}
