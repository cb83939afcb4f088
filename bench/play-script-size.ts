import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { type Browser, chromium } from '@playwright/test';
import { launchOptions } from '@/e2e/support/browser';

/** In thousands of bytes. */
export const PLAY_SCRIPT_BUDGET_KB = 230;

/** The screen has finished loading once it has asked for no script for this long. */
const QUIET_MS = 1000;

export interface PlayVisit {
  /** The whole address of a play screen. */
  url: string;
  /** The session of one of its players. */
  cookie: { name: string; value: string };
}

async function loadedScripts(browser: Browser, { url, cookie }: PlayVisit): Promise<Buffer[]> {
  const context = await browser.newContext({
    viewport: { width: 390, height: 844 },
    serviceWorkers: 'block',
  });
  try {
    await context.addCookies([{ ...cookie, url: new URL(url).origin }]);
    const page = await context.newPage();
    const scripts: Promise<Buffer>[] = [];
    page.on('response', (response) => {
      if (response.request().resourceType() === 'script') scripts.push(response.body());
    });
    await page.goto(url);
    await page.getByRole('group', { name: 'Map of the hunt' }).waitFor();
    for (let counted = 0; counted < scripts.length; await sleep(QUIET_MS)) counted = scripts.length;
    return await Promise.all(scripts);
  } finally {
    await context.close();
  }
}

/** The gzipped size of every script file that a real browser loads for the play screen, map included. */
export async function measurePlayScriptKb(visit: PlayVisit, runningBrowser?: Browser): Promise<number> {
  const browser = runningBrowser ?? (await chromium.launch(launchOptions()));
  try {
    const scripts = await loadedScripts(browser, visit);
    return Math.round(scripts.reduce((bytes, script) => bytes + gzipSync(script).length, 0) / 100) / 10;
  } finally {
    if (!runningBrowser) await browser.close();
  }
}
