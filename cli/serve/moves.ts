import type { IncomingMessage, ServerResponse } from 'node:http';
import { relative } from 'node:path';
import { loadBuiltRoute } from './built-routes';

/** The moves of play, whose clock is running. A test holds this to the routes by which a player changes a run. */
export const MOVES = [
  'check-ins',
  'clues',
  'hints',
  'skips',
  'appeals',
  'own-start',
  'missions/[missionId]/submissions',
];
const PATH = /^\/api\/v1\/competitions\/[0-9a-f]{24}\/([\w/-]+)$/;

export type Handle = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

async function loadMove(appRoot: string, move: string): Promise<Handle> {
  const { handler } = await loadBuiltRoute(appRoot, `api/v1/competitions/[id]/${move}`);
  const relativeProjectDir = relative(process.cwd(), appRoot);
  return (request, response) => {
    // The answer is a few kilobytes, which go best in one packet with their headers.
    response.flushHeaders = () => undefined;
    return handler(request, response, { requestMeta: { relativeProjectDir } });
  };
}

/**
 * Returns the way to find a move's built route handler, which spares it Next's search through every route. That takes
 * about half off the p99 of a check-in: see "Speed tricks" in docs/performance.md.
 */
export async function loadMoves(appRoot: string): Promise<(path: string) => Handle | undefined> {
  const handlers = new Map<string | undefined, Handle>();
  for (const move of MOVES) handlers.set(move, await loadMove(appRoot, move));
  return (path) => handlers.get(PATH.exec(path)?.[1]?.replace(/[0-9a-f]{24}/, '[missionId]'));
}
