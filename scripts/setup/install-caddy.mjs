import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { importTypeScript } from './bundle.mjs';
import { fail, isRootOnDebian, root, say, succeeds } from './shell.mjs';

const folder = join(root, '.cache', 'caddy');
const unpacked = join(folder, 'usr', 'bin', 'caddy');

/** Unpacked and not installed, since installing it would also start a web server on port 80. */
async function unpackFromDebian() {
  say("Fetching Debian's caddy.");
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  if (isRootOnDebian()) await succeeds('apt-get', ['update', '-qq']);
  return (
    (await succeeds('apt-get', ['download', '-qq', 'caddy'], { cwd: folder })) &&
    succeeds('dpkg-deb', ['--extract', ...readdirSync(folder), '.'], { cwd: folder })
  );
}

/** Finds or fetches Caddy, and names it in CADDY_PATH. */
export async function installCaddy() {
  const { findProgram } = await importTypeScript('cli/find-program.ts');
  process.env.CADDY_PATH ||= findProgram('caddy') ?? unpacked;
  if (existsSync(process.env.CADDY_PATH)) return;
  if (!(await unpackFromDebian())) fail('Caddy was not found. Install it, and put it on PATH.');
  process.env.CADDY_PATH = unpacked;
}
