import { createECDH } from 'node:crypto';
import { sendNotification, type PushSubscription } from 'web-push';
import { isKnownPushService } from '@/lib/rules/push';
import type { PushMessage } from '@/lib/schemas/notices';
import { config } from './config';
import { log } from './log';
import { keyFor } from './seal';

/** The same in every process and after a restore, with nothing to set or store. */
export function vapidKeys(): { publicKey: string; privateKey: string } {
  const privateKey = keyFor('push');
  const curve = createECDH('prime256v1');
  curve.setPrivateKey(privateKey);
  return { publicKey: curve.getPublicKey('base64url'), privateKey: privateKey.toString('base64url') };
}

/** `gone`: the subscription will never work again. `later`: the service is busy or out of reach. */
export type PushOutcome = 'sent' | 'gone' | 'later' | 'refused';

export async function sendPush(
  to: PushSubscription,
  message: PushMessage,
  ttlSeconds: number,
): Promise<PushOutcome> {
  const { appUrl, pushHosts } = config();
  // The list may have been narrowed since the browser subscribed.
  if (!isKnownPushService(to.endpoint, pushHosts)) return 'refused';
  try {
    await sendNotification(to, JSON.stringify(message), {
      // The sender's contact, which must be https even where the app is not.
      vapidDetails: { subject: `https://${new URL(appUrl).host}`, ...vapidKeys() },
      TTL: ttlSeconds,
      urgency: 'high',
      timeout: 10_000,
    });
    return 'sent';
  } catch (error) {
    const { statusCode } = error as { statusCode?: number };
    if (statusCode === 404 || statusCode === 410) return 'gone';
    log().warn({ service: new URL(to.endpoint).host, statusCode }, 'a push was not taken');
    return statusCode === undefined || statusCode === 429 || statusCode >= 500 ? 'later' : 'refused';
  }
}
