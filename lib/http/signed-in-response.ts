import type { SignedIn } from '@/lib/server/accounts/me';
import { jsonResponse } from './responses';

/** Answers with the user, and signs the browser in as them. */
export function signedInResponse({ me, cookie }: SignedIn, status: 200 | 201): Response {
  return jsonResponse(me, status, { 'set-cookie': cookie });
}
