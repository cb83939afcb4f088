import { readFile, writeFile } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { get } from 'node:https';
import { join } from 'node:path';
import { freePort } from '@/cli/database/loopback';
import { lanCertificate } from '@/cli/serve/certificate';
import { spawnCommand } from './support/command';
import { expect, test } from './support/test';

/** Trusts only the given certificate, so an answer proves that the server holds it and that it names localhost. */
function getTrusting(ca: string, url: string): Promise<IncomingMessage> {
  return new Promise((answered, failed) =>
    get(url, { ca }, (answer) => answered(answer.resume())).on('error', failed),
  );
}

test('the command refuses, in plain words, what it cannot do', async ({ campus, folder }) => {
  const start = ['start', '--port', '0'];
  const refusals: [string[], Record<string, string>, RegExp][] = [
    [['start', '--port', new URL(campus.url).port], {}, /Port \d+ is already in use/],
    [['start', '--port', 'eighty'], {}, /A port is a number/],
    [[...start, '--data', campus.dataDir], {}, /data folder .* is in use/],
    [start, { APP_URL: 'http://hunt.example.edu' }, /plain http is allowed only on localhost/],
    [start, { MONGODB_URI: campus.mongodbUri() }, /APP_SECRET is required with MONGODB_URI/],
    [start, { SMTP_URL: 'localhost', APP_SECRET: 'short' }, /APP_SECRET must be at least.*\nSMTP_URL must/],
    [start, { PATH: '', MONGOD_PATH: join(folder, 'absent') }, /MONGOD_PATH is .* not a program/],
    [['backup', 'file', '--data', 'mistyped'], {}, /There is no database in .*mistyped/],
    [['admin', 'nobody@example.edu', '--data', campus.dataDir], {}, /No account has the address/],
  ];
  for (const [args, env, message] of refusals) {
    const { code, stderr } = await spawnCommand(args, { cwd: folder, env }).ended;
    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringMatching(message) });
    expect(stderr).not.toMatch(/^\s+at /m);
  }
});

test('`admin` promotes an account while the app runs', async ({ campus, folder }) => {
  const user = await campus.makeUser();
  const isAdmin = async () => (await campus.ok(user, 'GET', '/me')).isAdmin;
  expect(await isAdmin()).toBe(false);
  const promoted = await spawnCommand(['admin', user.email.toUpperCase(), '--data', campus.dataDir], {
    cwd: folder,
  }).ended;
  expect(promoted.code).toBe(0);
  await expect.poll(isAdmin).toBe(true);
});

test('the live stream, which the server answers past Next, refuses as its route does', async ({ campus }) => {
  const { path, teams } = await campus.makeHunt({ teams: 1, members: 0 });
  const as = teams[0].captain;
  const refusals = [
    await campus.call('GET', `${path}/events`),
    await campus.call('GET', `${path}/events`, { as: { ...as, sessionVersion: 1 } }),
    await campus.call('GET', `/competitions/${'0'.repeat(24)}/events`, { as }),
  ];
  expect(refusals.map(({ body }) => body.status)).toEqual([401, 401, 404]);

  const stream = await campus.request('GET', `${path}/events`, { as });
  expect(stream.headers.get('cache-control')).toContain('no-store');
  const reader = stream.body.getReader();
  expect(Buffer.from((await reader.read()).value).toString()).toContain('event: competition');
  await reader.cancel();
});

test('pages come with an enforced policy, and the browser obeys it', async ({
  campus,
  phone,
  consoleErrors,
}) => {
  const page = await phone(await campus.makeUser());
  const first = (await page.goto('/profile')).headers();
  const second = (await page.reload()).headers();
  expect(first['content-security-policy']).toMatch(/script-src 'self' 'nonce-[^']+' 'wasm-unsafe-eval';/);
  expect(first['content-security-policy']).not.toBe(second['content-security-policy']);
  expect(first['cache-control']).toContain('no-store');
  expect(first['x-content-type-options']).toBe('nosniff');

  consoleErrors.allow(/Content Security Policy/);
  await page.evaluate(() => {
    document.body.setAttribute('onclick', "document.title = 'inline script ran'");
    document.body.click();
  });
  expect(await page.title()).not.toBe('inline script ran');
});

test('with settings from .env it serves HTTPS, and logs no secret', async ({
  campus,
  startCampus,
  folder,
}) => {
  const port = await freePort();
  const { cert } = await lanCertificate(folder, [], new Date());
  await writeFile(
    join(folder, '.env'),
    'TLS_CERT_FILE=lan-certificate.pem\r\nTLS_KEY_FILE=lan-certificate.pem\r\nLISTEN_HOST=127.0.0.1\r\nLOG_LEVEL=silent\r\n',
  );
  const env = { MONGODB_URI: campus.mongodbUri(), APP_SECRET: campus.secret, LOG_LEVEL: 'info' };
  const secure = await startCampus({
    dataDir: folder,
    port,
    env: { ...env, SMTP_URL: campus.mailbox.smtpUrl, CAMPUS_HUNT_DEMO: '1' },
  });
  expect(secure.url).toBe(`https://localhost:${port}`);

  const { headers } = await getTrusting(cert, `${secure.url}/api/auth/csrf`);
  expect(headers['strict-transport-security']).toBe('max-age=31536000');
  expect(headers['set-cookie']).toContainEqual(expect.stringMatching(/^__Host-.*HttpOnly; Secure/));
  expect((await getTrusting(cert, `${secure.url}/demo/mail`)).statusCode).toBe(404);

  const joining = await getTrusting(cert, `${secure.url}/api/v1/join-codes/SECRETCODE?token=SECRETTOKEN`);
  const requestId = joining.headers['x-request-id'];
  const logged = () =>
    secure
      .output()
      .split('\n')
      .find((line) => line.includes(`"${requestId}"`));
  await expect.poll(logged).toBeDefined();
  expect(JSON.parse(logged())).toMatchObject({
    method: 'GET',
    route: '/api/v1/join-codes/[id]',
    status: joining.statusCode,
  });
  expect(secure.output()).not.toMatch(/SECRETCODE|SECRETTOKEN/);
});

test('--lan makes a certificate, prints a QR code and says what it costs', async ({
  campus,
  startCampus,
}) => {
  const env = {
    MONGODB_URI: campus.mongodbUri(),
    APP_SECRET: campus.secret,
    SMTP_URL: campus.mailbox.smtpUrl,
  };
  const lan = await startCampus({ args: ['--lan'], env: { ...env, LISTEN_HOST: '127.0.0.1' } });
  expect(lan.output()).toMatch(/[▀▄█]{5}[^]*warning[^]*no offline play/);

  const certificate = await readFile(join(lan.dataDir, 'lan-certificate.pem'), 'utf8');
  const { statusCode, headers } = await getTrusting(
    certificate,
    `https://localhost:${new URL(lan.url).port}/api/health`,
  );
  expect(statusCode).toBe(200);
  expect(headers['strict-transport-security']).toBeUndefined();
});
