import { createECDH } from 'node:crypto';
import { once } from 'node:events';
import { sendNotification, type PushSubscription } from 'web-push';
import { isKnownPushService } from '@/lib/rules/messages/push';
import type { PushMessage } from '@/lib/schemas/notices';
import { config } from './config';
import { log } from './log';
import { keyFor } from './seal';

const TIMEOUT_MS = 10_000;

/** The same in every process and after a restore, with nothing to set or store. */
export function vapidKeys(): { publicKey: string; privateKey: string } {
  const privateKey = keyFor('push');
  const curve = createECDH('prime256v1');
  curve.setPrivateKey(privateKey);
  return { publicKey: curve.getPublicKey('base64url'), privateKey: privateKey.toString('base64url') };
}

/** `gone`: the subscription will never work again. `later`: the service is busy or out of reach. */
type PushOutcome = 'sent' | 'gone' | 'later' | 'refused';

export async function sendPush(
  to: PushSubscription,
  message: PushMessage,
  ttlSeconds: number,
): Promise<PushOutcome> {
  const { appUrl, pushHosts } = config();
  // The list may have been narrowed since the browser subscribed.
  if (!isKnownPushService(to.endpoint, pushHosts)) return 'refused';
  try {
    const sending = sendNotification(to, JSON.stringify(message), {
      // The sender's contact, which must be https even where the app is not.
      vapidDetails: { subject: `https://${new URL(appUrl).host}`, ...vapidKeys() },
      TTL: ttlSeconds,
      urgency: 'high',
      timeout: TIMEOUT_MS,
    });
    // web-push never settles if an answer is cut off midway, which would stop all push from this process.
    const deadline = once(AbortSignal.timeout(TIMEOUT_MS), 'abort').then(() => {
      throw new Error('The push service did not finish its answer.');
    });
    await Promise.race([sending, deadline]);
    return 'sent';
  } catch (error) {
    const { statusCode } = error as { statusCode?: number };
    if (statusCode === 404 || statusCode === 410) return 'gone';
    log().warn({ service: new URL(to.endpoint).host, statusCode }, 'a push was not taken');
    return statusCode === undefined || statusCode === 429 || statusCode >= 500 ? 'later' : 'refused';
  }
}
