import type { IncomingMessage, ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import { join } from 'node:path';

/** What Next builds from a route.ts. Its docs describe `handler` under "Invoking Entrypoints". */
interface BuiltRoute {
  handler: (request: IncomingMessage, response: ServerResponse, context: object) => Promise<void>;
  routeModule: { ensureUserland: () => Promise<void> };
}

/** The routes at which a crowd comes in. */
const WAYS_IN = ['api/auth/[...nextauth]', 'api/v1/join-codes/[id]/walk-ups'];

/** Loads the route's own code too, which Next would leave until its first request. */
export async function loadBuiltRoute(appRoot: string, route: string): Promise<BuiltRoute> {
  const file = join(appRoot, '.next/server/app', route, 'route.js');
  const built: BuiltRoute = await createRequire(import.meta.url)(file);
  await built.routeModule.ensureUserland();
  return built;
}

/** Else the first sign-in would stop play for a quarter of a second. */
export async function loadWaysIn(appRoot: string): Promise<void> {
  for (const route of WAYS_IN) await loadBuiltRoute(appRoot, route);
}
