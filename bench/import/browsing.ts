import { chromium, type Locator, type Page } from '@playwright/test';
import { percentile } from '@/bench/support/figures';
import { type Person, SESSION_COOKIE } from '@/bench/support/people';
import { launchOptions } from '@/e2e/support/browser';

export interface Browsing {
  /** From asking for the page until its map has every location. */
  openMs: number;
  /** Between frames, while the map is dragged and zoomed. */
  frameP95Ms: number;
}

async function dragAndZoom(page: Page, map: Locator): Promise<void> {
  const { x, y } = (await map.boundingBox()) ?? { x: 0, y: 0 };
  for (const zoom of ['Zoom in', 'Zoom in', 'Zoom out', 'Zoom out']) {
    await page.mouse.move(x + 120, y + 120);
    await page.mouse.down();
    await page.mouse.move(x + (zoom === 'Zoom in' ? 200 : 40), y + 120, { steps: 30 });
    await page.mouse.up();
    await page.getByRole('button', { name: zoom }).click();
  }
  await page.evaluate(() => (document.body.dataset.dragged = 'yes'));
}

/** Opens the list and map of locations in Chromium, at a phone's size and with no tiles. */
export async function browseLocations({ port, cookie }: Person): Promise<Browsing> {
  const url = `http://localhost:${port}`;
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage({ viewport: { width: 390, height: 844 }, serviceWorkers: 'block' });
    await page
      .context()
      .addCookies([{ name: SESSION_COOKIE, value: cookie.slice(SESSION_COOKIE.length + 1), url }]);
    await page.route(
      ({ origin }) => origin !== url,
      (route) => route.abort(),
    );

    const started = performance.now();
    const lastPins = page.waitForResponse(
      async (answer) => answer.url().includes('/pins?') && !(await answer.json()).nextCursor,
    );
    await Promise.all([page.goto(`${url}/locations`), lastPins]);
    const map = page.getByRole('group', { name: 'Map of the locations' });
    await map.hover();
    const openMs = performance.now() - started;

    const recording = page.evaluate(async () => {
      const times: number[] = [];
      while (!document.body.dataset.dragged) times.push(await new Promise(requestAnimationFrame));
      return times.slice(1).map((time, index) => time - (times[index] ?? time));
    });
    const [frames] = await Promise.all([recording, dragAndZoom(page, map)]);
    return { openMs, frameP95Ms: percentile(frames, 0.95) };
  } finally {
    await browser.close();
  }
}
