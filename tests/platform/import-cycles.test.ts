// ESLint's import/no-cycle walks the graph again from every route and page, which is far slower.
import { readdirSync } from 'node:fs';
import { build } from 'esbuild';

const FOLDERS = ['app', 'cli', 'components', 'lib', 'models'];

/** Each file, and the files whose values it imports, at once or on demand. */
async function importGraph(entryPoints) {
  const { metafile } = await build({
    entryPoints,
    ...{ bundle: true, splitting: true, format: 'esm', packages: 'external', external: ['*.css'] },
    ...{ metafile: true, write: false, outdir: 'unwritten' },
  });
  return Object.fromEntries(
    Object.entries(metafile.inputs).map(([file, { imports }]) => [
      file,
      imports.filter(({ external }) => !external).map(({ path }) => path),
    ]),
  );
}

function cyclesIn(graph) {
  const [cycles, seen] = [[], new Set()];
  function visit(file, trail) {
    if (trail.includes(file)) cycles.push([...trail.slice(trail.indexOf(file)), file].join(' > '));
    if (seen.has(file)) return;
    seen.add(file);
    for (const imported of graph[file]) visit(imported, [...trail, file]);
  }
  for (const file of Object.keys(graph)) visit(file, []);
  return cycles;
}

test('a cycle is found, and two ways to one file are none', () => {
  expect(cyclesIn({ a: ['b', 'd'], b: ['c', 'd'], c: ['b'], d: [] })).toEqual(['b > c > b']);
});

test('no source file imports itself, by any chain of others', async () => {
  const files = FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`),
  ).filter((file) => /\.tsx?$/.test(file));
  const graph = await importGraph(files);
  expect(graph['lib/platform/database.ts']).toContain('models/all.ts');
  expect(cyclesIn(graph)).toEqual([]);
});
