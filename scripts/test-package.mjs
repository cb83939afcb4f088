// Installs the package outside the checkout, from a tarball and from git, and plays the demo in each.
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { installBrowser, PLAYWRIGHT } from './setup/install-browser.mjs';
import { installMongod } from './setup/install-mongod.mjs';
import { installPackages } from './setup/install.mjs';
import { fail, npmCommand, root, say, succeeds } from './setup/shell.mjs';

const scratch = mkdtempSync(join(tmpdir(), 'campus-hunt-package-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

const npm = (cwd, ...args) => succeeds(...npmCommand(args), { cwd });

async function pack() {
  say('Packing the tarball.');
  if (!(await npm(root, 'pack', '--silent', '--pack-destination', scratch))) fail('It could not be packed.');
  return join(scratch, ...readdirSync(scratch));
}

async function installsAndPlays(name, source) {
  say(`Installing the package from ${name}.`);
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "private": true }');
  const env = { ...process.env, CAMPUS_HUNT_ROOT: join(project, 'node_modules', 'campus-hunt') };
  const plays =
    (await npm(project, 'install', '--prefix', project, '--no-audit', '--no-fund', source)) &&
    (await npm(project, 'exec', '--prefix', project, '--no', '--', 'campus-hunt', '--version')) &&
    (await succeeds(process.execPath, [PLAYWRIGHT, 'test', 'e2e/demo.spec.ts'], { env }));
  console.log(`From ${name}: ${plays ? 'it installs, and the demo plays' : 'FAILED'}.`);
  return plays;
}

await installPackages();
await Promise.all([installBrowser(), installMongod()]);
const outcomes = [
  await installsAndPlays('tarball', await pack()),
  // This one takes the last commit, and builds it.
  await installsAndPlays('git', `git+${pathToFileURL(join(root, '.')).href}`),
];
process.exitCode = outcomes.every(Boolean) ? 0 : 1;
