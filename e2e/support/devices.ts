import { type BrowserContextOptions, devices, type Page } from '@playwright/test';

const { defaultBrowserType: _browser, ...pixel } = devices['Pixel 7'];

export const PHONE: BrowserContextOptions = {
  ...pixel,
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 1,
};
export const LAPTOP: BrowserContextOptions = { viewport: { width: 1280, height: 800 } };

/** Puts the device's GPS on the point, and allows the site to read it. */
export async function standAt(
  page: Page,
  { lat, lon }: { lat: number; lon: number },
  accuracyM = 5,
): Promise<void> {
  await page.context().setGeolocation({ latitude: lat, longitude: lon, accuracy: accuracyM });
  await page.context().grantPermissions(['geolocation']);
}
