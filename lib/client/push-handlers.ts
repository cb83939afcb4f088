import type { PushMessage } from '@/lib/schemas/notices';

/** A window that is there already is left alone: loading the play screen again would cost its position. */
async function openPage(worker: ServiceWorkerGlobalScope, path: string): Promise<void> {
  const windows = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const open = windows.find(({ url }) => `${new URL(url).pathname}/`.startsWith(`${path}/`));
  await (open ? open.focus() : worker.clients.openWindow(path));
}

/** Runs in the service worker: shows each pushed notice, and opens its page on a tap. */
export function listenForPush(worker: ServiceWorkerGlobalScope): void {
  worker.addEventListener('push', (event) => {
    if (!event.data) return;
    const { id, title, body, path }: PushMessage = event.data.json();
    // With the notice's id as its tag, a push that arrives twice shows once.
    event.waitUntil(
      worker.registration.showNotification(title, { body, icon: '/icons/192.png', tag: id, data: path }),
    );
  });

  worker.addEventListener('notificationclick', (event) => {
    event.notification.close();
    event.waitUntil(openPage(worker, event.notification.data));
  });
}
