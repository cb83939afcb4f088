/** The active service worker's registration, or nothing where the browser refuses one, as past a certificate warning. */
export async function registerWorker(): Promise<ServiceWorkerRegistration | undefined> {
  try {
    const registration = await navigator.serviceWorker.register(
      new URL('./service-worker.ts', import.meta.url),
      {
        scope: '/',
        updateViaCache: 'none',
      },
    );
    return registration && (await navigator.serviceWorker.ready);
  } catch {
    return undefined;
  }
}
