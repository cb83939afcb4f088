import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { listenOnLoopback } from '@/cli/database/loopback';

export const LOGIN_PAGE = `<!doctype html><title>Campus login</title><link rel="icon" href="data:,">
<form method="post"><label>Campus id <input name="login"></label><button>Log in</button></form>`;

/** Which claims a provider puts where, and what it calls itself. */
interface Habits {
  idToken?: string[];
  userinfo?: string[];
  calledIssuer?: string;
}

/** A real OpenID Connect provider on loopback. `accounts` holds each campus id's claims. */
export async function startCampusSignOn(
  appUrl: string,
  accounts: Record<string, object>,
  { idToken = [], userinfo = ['email', 'email_verified', 'given_name'], calledIssuer }: Habits = {},
  port = 0,
) {
  const { Provider } = await import('oidc-provider');
  const server = createServer();
  const issuer = `http://127.0.0.1:${await listenOnLoopback(server, port)}`;
  const client = { client_id: 'campus-hunt', client_secret: 'a secret for tests' };
  const provider = new Provider(calledIssuer ?? issuer, {
    clients: [{ ...client, redirect_uris: [`${appUrl}/api/auth/callback/campus`] }],
    claims: { email: ['email'], profile: [...idToken, ...userinfo] },
    conformIdTokenClaims: false,
    findAccount: (_context, sub) => ({
      accountId: sub,
      claims: (use) => {
        const sent = use === 'id_token' ? idToken : userinfo;
        return {
          sub,
          ...Object.fromEntries(Object.entries(accounts[sub]).filter(([claim]) => sent.includes(claim))),
        };
      },
    }),
    pkce: { required: () => true },
    // Its own login page fetches a font from outside.
    features: { devInteractions: { enabled: false } },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
  });
  const answer = provider.callback();
  server.on('request', async (request, response) => {
    if (!request.url.startsWith('/interaction/')) return answer(request, response);
    if (request.method === 'GET') return response.setHeader('content-type', 'text/html').end(LOGIN_PAGE);
    const accountId = new URLSearchParams(await text(request)).get('login');
    const grant = new provider.Grant({ accountId, clientId: client.client_id });
    grant.addOIDCScope('openid email profile');
    await provider.interactionFinished(request, response, {
      login: { accountId },
      consent: { grantId: await grant.save() },
    });
  });
  return {
    env: {
      OIDC_ISSUER: issuer,
      OIDC_CLIENT_ID: client.client_id,
      OIDC_CLIENT_SECRET: client.client_secret,
      OIDC_NAME: 'Lakeside ID',
    },
    close: () => server.close().closeAllConnections(),
  };
}
