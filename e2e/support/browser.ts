import { findProgram } from '@/cli/find-program';

// The headless shell comes first, since it opens a page several times faster.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

/** The browser named in CHROMIUM_PATH or on PATH. With none, Playwright uses the one that it downloaded. */
export function findBrowser(): string | undefined {
  return process.env.CHROMIUM_PATH || NAMES.map((name) => findProgram(name)).find(Boolean);
}

/** For `test.use({ launchOptions })` in a spec that needs more flags, such as a fake camera. */
export function launchOptions(moreArgs: string[] = []) {
  return {
    executablePath: findBrowser(),
    args: [
      // No name but this machine's resolves, so nothing leaves it: not a map tile, not the browser's own calls.
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
      '--no-proxy-server',
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      ...moreArgs,
    ],
  };
}
