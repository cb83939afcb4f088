import { problemResponse } from '@/lib/http/responses';
import { notFound } from '@/lib/rules/refusal';

/** A program that mistypes a route gets a problem like any other, and not the site's not-found page. */
const refuse = (request: Request): Response => problemResponse(notFound('address'), request);

export { refuse as DELETE, refuse as GET, refuse as PATCH, refuse as POST, refuse as PUT };
