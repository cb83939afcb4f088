import { readFileSync } from 'node:fs';
import { join } from 'node:path';

type RoutesManifest = Record<'staticRoutes' | 'dynamicRoutes', { page: string; regex: string }[]>;

/**
 * Returns a way to name a path by its route, such as `/join/[code]`. Paths and queries hold codes and tokens,
 * so the log gets only these names.
 */
export function loadRouteNames(appRoot: string): (path: string) => string {
  const manifest: RoutesManifest = JSON.parse(
    readFileSync(join(appRoot, '.next', 'routes-manifest.json'), 'utf8'),
  );
  const routes = [...manifest.staticRoutes, ...manifest.dynamicRoutes].map(({ page, regex }) => ({
    page,
    pattern: new RegExp(regex),
  }));
  return (path) => routes.find(({ pattern }) => pattern.test(path))?.page ?? '(other)';
}
