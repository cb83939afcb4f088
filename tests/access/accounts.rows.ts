import { createECDH, randomUUID } from 'node:crypto';
import { mailProof } from '@/lib/server/accounts/address-proofs';
import { unsubscribeToken } from '@/lib/server/mail/unsubscribe-token';
import { PASSWORD } from '../accounts/people';
import { picture } from '../school/samples';
import { makeUser } from '../support/api';
import { configure } from '../support/database';

const anyone = (status, request) => ({ statuses: Array(6).fill(status), request });
const signedIn = (status, request) => ({ statuses: [401, ...Array(5).fill(status)], request });

const newAddress = () => `${randomUUID()}@example.edu`;
const unsubscribeLink = () => ({
  query: { token: unsubscribeToken({ email: newAddress(), topic: 'results' }) },
});
const endpoint = 'https://push.invalid/device';

async function proved(purpose, email) {
  let code;
  await mailProof(
    { email, purpose },
    (secrets) => ({ subject: 'Code', body: (code = secrets.linkCode) }),
    new Date(),
  );
  return { body: { email, code, username: randomUUID(), password: PASSWORD } };
}

export const rows = {
  'POST /first-admin': anyone(409, () => ({
    body: { token: 'any', email: newAddress(), username: 'late', password: PASSWORD },
  })),
  'POST /signups': anyone(202, () => ({ body: { email: newAddress() } })),
  'POST /signups/confirm': anyone(201, () => proved('signup', newAddress())),
  'POST /password-resets': anyone(202, () => ({ body: { email: newAddress() } })),
  'POST /password-resets/confirm': anyone(200, async () => proved('reset', (await makeUser()).email)),
  'GET /me': signedIn(200),
  'PATCH /me': signedIn(200, (_world, user) => ({ body: { nickname: user?.nickname } })),
  // With the right password these two would end the world's sign-ins. tests/accounts gives it.
  'DELETE /me': signedIn(400),
  'PUT /me/password': signedIn(400, () => ({ body: { currentPassword: 'wrong', password: PASSWORD } })),
  'PUT /me/picture': signedIn(200, async () => ({ body: await picture() })),
  'DELETE /me/picture': signedIn(200),
  'GET /me/results': signedIn(200),
  'GET /me/data.json': signedIn(200),
  'GET /me/mail-preferences': signedIn(200),
  'PUT /me/mail-preferences': signedIn(200, () => ({ body: { mutedTopics: [] } })),
  'GET /push-key': signedIn(200),
  'PUT /me/push-subscription': signedIn(204, () => {
    configure({ pushHosts: [new URL(endpoint).host] });
    const p256dh = createECDH('prime256v1').generateKeys('base64url');
    return { body: { endpoint, keys: { p256dh, auth: 'A'.repeat(22) } } };
  }),
  'DELETE /me/push-subscription': signedIn(204, () => ({ query: { endpoint } })),
  'GET /notices': signedIn(200),
  'POST /notices/read': signedIn(200, ({ now }) => ({ body: { upTo: new Date(now) } })),
  'GET /unsubscribe': anyone(303, unsubscribeLink),
  'POST /unsubscribe': anyone(200, unsubscribeLink),
  'DELETE /unsubscribe': anyone(200, unsubscribeLink),
  'GET /competitions/{id}/calendar.ics': signedIn(200, ({ competition }) => ({ params: competition })),
};
