import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, npmCommand, root, say, succeeds } from './shell.mjs';

function requireRecentNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    fail(`Campus Hunt needs Node 20.19 or later, and this is ${process.version}. See https://nodejs.org.`);
  }
}

function packagesIn(lockFile) {
  const path = join(root, lockFile);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

/** npm writes its own record of node_modules last, so an interrupted install does not count. */
function isInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, wanted]) =>
      path === '' || wanted.optional || wanted.devOptional || installed[path]?.version === wanted.version,
  );
}

export async function installPackages() {
  requireRecentNode();
  if (process.env.CAMPUS_HUNT_SKIP_INSTALL === '1' || isInstalled()) return;
  say('Installing packages. This takes a minute or two, once.');
  // An outer `npm install --global` or `npm pack --dry-run` hands its flags down through the environment.
  const flags = ['--include=dev', '--ignore-scripts', '--global=false', '--dry-run=false', '--prefix', root];
  if (!(await succeeds(...npmCommand(['ci', ...flags])))) fail('The packages could not be installed.');
}
