import { config } from '@/lib/platform/config';
import { forbidden } from '@/lib/rules/refusal';

/** Refuses a write that a browser sent for another site. Programs send neither header, and pass. */
export function requireOwnOrigin({ method, headers }: Request): void {
  if (method === 'GET' || method === 'HEAD') return;
  const origin = headers.get('origin');
  const isOwn = origin
    ? config().ownOrigins.includes(origin)
    : !['cross-site', 'same-site'].includes(headers.get('sec-fetch-site') ?? '');
  if (!isOwn) throw forbidden('foreign_origin', `Changes are accepted only from ${config().appUrl}.`);
}
