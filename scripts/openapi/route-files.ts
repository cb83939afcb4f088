import { readdirSync } from 'node:fs';
import path from 'node:path';

/** Every route file of the API in a checkout, with its path as OpenAPI writes it: `/teams/{id}`. */
export function routeFiles(root: string): { path: string; file: string }[] {
  const folder = path.join(root, 'app', 'api', 'v1');
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => path.basename(file) === 'route.ts')
    .map((file) => ({
      path: `/${path.dirname(file).split(path.sep).join('/')}`.replace(/\[(\w+)]/g, '{$1}'),
      file: path.join(folder, file),
    }))
    .sort((first, second) => (first.path < second.path ? -1 : 1));
}
