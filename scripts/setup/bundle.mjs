import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fail, root } from './shell.mjs';

/** Bundles our own TypeScript for Node. Packages stay in node_modules, and an `import()` stays lazy. */
export async function bundle(entry, outfile) {
  // Imported late: on a fresh clone it is not installed yet when this file loads.
  const { build } = await import('esbuild');
  await build({
    absWorkingDir: root,
    entryPoints: [{ in: entry, out: basename(outfile, '.mjs') }],
    outdir: join(outfile, '..'),
    outExtension: { '.js': '.mjs' },
    bundle: true,
    splitting: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    target: 'node20.19',
    logLevel: 'error',
  }).catch(() => fail(`${entry} could not be built.`));
}

export async function importTypeScript(entry) {
  const outfile = join(root, '.cache', 'scripts', basename(entry, '.ts'), 'main.mjs');
  await bundle(entry, outfile);
  return import(pathToFileURL(outfile).href);
}
