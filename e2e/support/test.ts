import {
  test as base,
  type BrowserContext,
  type BrowserContextOptions,
  expect,
  type Page,
} from '@playwright/test';
import { type AppOptions, removeFolder, scratchFolder, startApp } from './app';
import { type Campus, campusOf, type User } from './campus';
import { type ConsoleGuard, consoleGuard } from './console-guard';
import { LAPTOP, PHONE } from './devices';

export { expect };

/** Animation drawn with no graphics card is most of a browser's work. The journey keeps it on. */
const STILL: BrowserContextOptions = { reducedMotion: 'reduce' };

/** The shared app's only push service. Nothing listens there. */
export const PUSH_HOST = '127.0.0.1:1';

/** Opens a browser of its own, signed in as the user if one is given, for `campus` or else the shared one. */
type OpenDevice = (user?: User, options?: BrowserContextOptions & { campus?: Campus }) => Promise<Page>;

interface TestFixtures {
  /** The worker's app. Tests share it, each with people of its own. Its clock only ever moves forward. */
  campus: Campus;
  /** Empties the worker's app, and again after the test, which may therefore change the school itself. */
  emptyCampus: () => Promise<Campus>;
  /** Starts an app for this test alone, which costs many seconds: the demo, other settings, or one to stop. */
  startCampus: (options?: AppOptions) => Promise<Campus>;
  /** An empty folder for this test. */
  folder: string;
  phone: OpenDevice;
  laptop: OpenDevice;
  /** An error in any device's console fails the test, unless it is allowed here. */
  consoleErrors: ConsoleGuard;
  device: (kind: BrowserContextOptions) => OpenDevice;
}

export const test = base.extend<TestFixtures, { sharedCampus: () => Promise<Campus> }>({
  // Started on demand, so that a spec with an app of its own does not pay for a second.
  sharedCampus: [
    async ({}, use) => {
      let started: Promise<Campus> | undefined;
      await use(() => (started ??= startApp({ env: { PUSH_HOSTS: PUSH_HOST } }).then(campusOf)));
      await (await started)?.dispose();
    },
    { scope: 'worker' },
  ],

  campus: async ({ sharedCampus }, use, testInfo) => {
    const campus = await sharedCampus();
    const seen = campus.output().length;
    await use(campus);
    if (testInfo.status !== testInfo.expectedStatus) console.log(campus.output().slice(seen));
  },

  emptyCampus: async ({ sharedCampus }, use, testInfo) => {
    let campus: Campus | undefined;
    await use(async () => {
      campus = await sharedCampus();
      await campus.empty();
      return campus;
    });
    if (campus && testInfo.status !== testInfo.expectedStatus) console.log(campus.output());
    await campus?.empty();
  },

  folder: async ({}, use) => {
    const folder = await scratchFolder();
    await use(folder);
    await removeFolder(folder);
  },

  // It names `folder` so that an app started in it stops before it is removed.
  startCampus: async ({ folder: _folder, consoleErrors }, use, testInfo) => {
    const started: Campus[] = [];
    await use(async (options) => {
      const app = await startApp(options);
      const campus = campusOf({
        ...app,
        stop(signal) {
          consoleErrors.expectOutage(app.url);
          return app.stop(signal);
        },
      });
      started.unshift(campus);
      return campus;
    });
    for (const campus of started) {
      if (testInfo.status !== testInfo.expectedStatus) console.log(campus.output());
      await campus.dispose();
    }
  },

  consoleErrors: async ({}, use) => {
    const guard = consoleGuard();
    await use(guard);
    expect(guard.unexpected(), 'errors in the browser console').toEqual([]);
  },

  // It names the last two so that browsers close before their apps stop or are emptied.
  device: async ({ browser, sharedCampus, consoleErrors, startCampus: _start, emptyCampus: _empty }, use) => {
    const contexts: BrowserContext[] = [];
    await use((kind) => async (user, { campus: chosen, ...options } = {}) => {
      const campus = chosen ?? (await sharedCampus());
      const context = await browser.newContext({ ...kind, ...STILL, baseURL: campus.url, ...options });
      contexts.push(context);
      consoleErrors.watch(context);
      if (user)
        await context.addCookies([
          { ...(await campus.sessionCookie(user)), url: campus.url, httpOnly: true },
        ]);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
  phone: ({ device }, use) => use(device(PHONE)),
  laptop: ({ device }, use) => use(device(LAPTOP)),
});
