const PLACEHOLDER_ORIGIN = 'https://app.invalid';

/** Where to go after signing in. It comes from the address bar, so anything off this site becomes Home. */
export function safeNextPath(next: unknown): string {
  if (typeof next !== 'string' || !next.startsWith('/')) return '/';
  try {
    const { origin, pathname, search, hash } = new URL(next, PLACEHOLDER_ORIGIN);
    return origin === PLACEHOLDER_ORIGIN && !pathname.startsWith('//') ? pathname + search + hash : '/';
  } catch {
    return '/';
  }
}

/** A page of the sign-in flow that remembers where the visitor was going. */
export function withNext(path: string, next: string, query: Record<string, string> = {}): string {
  const search = new URLSearchParams(next === '/' ? query : { ...query, next }).toString();
  return search ? `${path}?${search}` : path;
}
