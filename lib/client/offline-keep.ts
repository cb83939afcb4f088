import { MINUTE_MS } from '@/lib/rules/time';
import { serverNow } from './clock';
import { ASSET_PATH, CACHES } from './offline-caches';
import { registerWorker } from './register-worker';

/** A copy this young is not fetched again, so that a crowd leaving the lobby asks for the page once each. */
const YOUNG_MS = 30 * MINUTE_MS;
const ASSET_IN_PAGE = /\/_next\/static\/[^"'\\\s]+/g;

/** Serwist's own message: it fetches each address through the worker's routes, and answers when all are stored. */
function cacheUrls(worker: ServiceWorker, urlsToCache: string[]): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ type: 'CACHE_URLS', payload: { urlsToCache } }, [port2]);
  return new Promise((resolve) => (port1.onmessage = resolve));
}

let observer: PerformanceObserver | undefined;

/** On a first visit the worker takes charge late, and misses the files that were already on their way. */
function keepLoadedAssets(worker: ServiceWorker): void {
  observer?.disconnect();
  observer = new PerformanceObserver((list) => {
    const paths = list.getEntries().map(({ name }) => name.replace(location.origin, ''));
    const assets = paths.filter((path) => ASSET_PATH.test(path));
    if (assets.length > 0) void cacheUrls(worker, assets);
  });
  observer.observe({ type: 'resource', buffered: true });
}

/**
 * Stores a play page so that it reloads with no signal: its HTML, which a move within the app never fetches,
 * the files that it names, and those that this page has loaded.
 */
export async function keepForOffline(playPath: string): Promise<void> {
  const worker = (await registerWorker())?.active;
  if (!worker) return;
  keepLoadedAssets(worker);
  const kept = (): Promise<Response | undefined> =>
    caches.match(playPath, { cacheName: CACHES.pages, ignoreVary: true });

  const keptAt = Date.parse((await kept())?.headers.get('date') ?? '') || 0;
  if (serverNow() - keptAt > YOUNG_MS) await cacheUrls(worker, [playPath]);
  const html = await (await kept())?.text();
  await cacheUrls(worker, [...new Set(html?.match(ASSET_IN_PAGE))]);
}
