import { defineConfig } from '@playwright/test';
import { launchOptions } from './e2e/support/browser';

/** A test's page is gone before optimising its scripts pays, and nobody hears it. These save a tenth of the work. */
const THRIFT = [
  '--js-flags=--no-maglev --no-turbofan --no-concurrent-sparkplug --single-threaded-gc --min-semi-space-size=16',
  '--disable-audio-output',
  '--audio-buffer-size=8192',
];

export default defineConfig({
  testDir: 'e2e',
  // Each worker runs an app and a database of its own. On two cores, the third works while the others wait on timers.
  workers: 3,
  // Tests are dealt out singly, so that no worker is left alone with a long file.
  fullyParallel: true,
  timeout: 150_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    launchOptions: launchOptions(THRIFT),
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    locale: 'en-US',
    // Filling its cache costs every new browser seconds. The specs about offline play allow it.
    serviceWorkers: 'block',
  },
});
