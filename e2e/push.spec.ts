import { createECDH, randomBytes } from 'node:crypto';
import { expect, PUSH_HOST, test } from './support/test';

const subscription = {
  endpoint: `https://${PUSH_HOST}/device`,
  keys: {
    p256dh: createECDH('prime256v1').generateKeys('base64url'),
    auth: randomBytes(16).toString('base64url'),
  },
};

/** Subscribing would call the browser maker's push service, and the headless shell refuses all notifications. */
function standInForPushService({ endpoint, keys }: typeof subscription) {
  const kept = () => {
    const key = localStorage.getItem('push-key');
    if (!key) return null;
    return {
      endpoint,
      options: { applicationServerKey: Uint8Array.from(JSON.parse(key)).buffer },
      toJSON: () => ({ endpoint, expirationTime: null, keys }),
      unsubscribe: async () => localStorage.removeItem('push-key'),
    };
  };
  Object.defineProperty(Notification, 'permission', { value: 'default' });
  Notification.requestPermission = async () => 'granted';
  Object.assign(PushManager.prototype, {
    getSubscription: async () => kept(),
    async subscribe({ applicationServerKey }: { applicationServerKey: Uint8Array }) {
      localStorage.setItem('push-key', JSON.stringify([...applicationServerKey]));
      return kept();
    },
  });
}

test('a player turns push on, is shown a pushed notice, and turns it off', async ({ campus, phone }) => {
  const user = await campus.makeUser();
  const stored = () => campus.db().collection('pushSubscriptions').find({ userId: user.id }).toArray();
  const page = await phone(user, { serviceWorkers: 'allow' });
  await page.addInitScript(standInForPushService, subscription);
  await page.goto('/profile/settings');
  await page.getByRole('button', { name: 'Turn on' }).click();
  await expect(page.getByText('On for this device.')).toBeVisible();
  expect(await stored()).toMatchObject([subscription]);
  await page.reload();
  await expect(page.getByText('On for this device.')).toBeVisible();

  const [worker] = page.context().serviceWorkers();
  await worker.evaluate(() => {
    self.registration.showNotification = async (title, options) => void (self.shown = { title, ...options });
  });
  const browser = await page.context().newCDPSession(page);
  const registered = new Promise<string>((resolve) =>
    browser.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [first] }) => {
      if (first) resolve(first.registrationId);
    }),
  );
  await browser.send('ServiceWorker.enable');
  await browser.send('ServiceWorker.deliverPushMessage', {
    origin: campus.url,
    registrationId: await registered,
    data: JSON.stringify({ id: 'notice', title: 'Paused', body: 'Find shelter.', path: '/inbox' }),
  });
  await expect
    .poll(() => worker.evaluate(() => self.shown))
    .toMatchObject({ title: 'Paused', body: 'Find shelter.', tag: 'notice', data: '/inbox' });

  await page.getByRole('button', { name: 'Turn off' }).click();
  await expect.poll(stored).toEqual([]);

  await test.step('a subscription that its service ends is renewed', async () => {
    const renewed = { ...subscription, endpoint: `${subscription.endpoint}-renewed` };
    await worker.evaluate(async (renewed) => {
      self.registration.pushManager.subscribe = async () => ({ toJSON: () => renewed });
      const change = Object.assign(new Event('pushsubscriptionchange'), { oldSubscription: { options: {} } });
      await new Promise((waitUntil) => self.dispatchEvent(Object.assign(change, { waitUntil })));
    }, renewed);
    expect(await stored()).toMatchObject([renewed]);
  });
});
