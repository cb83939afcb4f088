import { importTypeScript } from './bundle.mjs';
import { fail, isRootOnDebian, say, succeeds } from './shell.mjs';

export const PLAYWRIGHT = 'node_modules/@playwright/test/cli.js';

async function installFromDebian() {
  say("Installing Debian's chromium.");
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  // One unreachable source fails the update, though the others may well have the package.
  await succeeds('apt-get', ['update', '-qq'], { env });
  const packages = ['chromium-headless-shell', 'fonts-liberation'];
  return succeeds('apt-get', ['install', '-qq', '--yes', '--no-install-recommends', ...packages], { env });
}

export async function installBrowser() {
  const { findBrowser } = await importTypeScript('e2e/support/browser.ts');
  if (findBrowser() || (isRootOnDebian() && (await installFromDebian()))) return;
  say("No Chromium is on PATH, so the tests use Playwright's own.");
  if (!(await succeeds(process.execPath, [PLAYWRIGHT, 'install', 'chromium']))) {
    fail(
      'No browser could be installed. Install Chromium or Chrome, and put it on PATH or its path in CHROMIUM_PATH.',
    );
  }
}
