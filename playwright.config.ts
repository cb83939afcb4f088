import { defineConfig } from '@playwright/test';
import { launchOptions } from './e2e/support/browser';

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
    launchOptions: launchOptions(),
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    locale: 'en-US',
    // Filling its cache costs every new browser seconds. The specs about offline play allow it.
    serviceWorkers: 'block',
  },
});
