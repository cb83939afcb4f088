import { X509Certificate } from 'node:crypto';
import { createSecureContext } from 'node:tls';
import { configuredOrigin, ownOrigins } from '@/cli/serve/address';
import { lanCertificate } from '@/cli/serve/certificate';
import { tileSource } from '@/cli/serve/security-headers';
import { addMs, DAY_MS } from '@/lib/rules/time';
import { scratchFolder } from './scratch';

test.each([
  ['https://Hunt.Example.edu/', 'https://hunt.example.edu'],
  ['https://hunt.example.edu:443', 'https://hunt.example.edu'],
  ['http://localhost:3000', 'http://localhost:3000'],
  ['http://127.0.0.1:8080', 'http://127.0.0.1:8080'],
  ['http://[::1]:3000', 'http://[::1]:3000'],
  ['', undefined],
])('APP_URL "%s" is taken as %s', (appUrl, origin) => {
  expect(configuredOrigin(appUrl, false)).toBe(origin);
});

test.each([
  ['http://hunt.example.edu', false, /plain http is allowed only on localhost/],
  ['http://localhost.example.edu', false, /plain http is allowed only on localhost/],
  ['http://localhost:3000', true, /this server speaks HTTPS/],
  ['hunt.example.edu', false, /must be an address/],
  ['localhost:3000', false, /must be an address/],
  ['https://example.edu/hunt', false, /no path/],
])('APP_URL "%s" is refused', (appUrl, servesTls, why) => {
  expect(() => configuredOrigin(appUrl, servesTls)).toThrow(why);
});

test('links use the address that phones can reach, and the machine itself stays an own origin', () => {
  expect(ownOrigins({ origin: undefined, servesTls: true, lanHosts: ['192.0.2.7'], port: 3000 })).toEqual([
    'https://192.0.2.7:3000',
    'https://localhost:3000',
    'https://127.0.0.1:3000',
    'https://[::1]:3000',
  ]);
});

test('behind a proxy, the plain port is no own origin', () => {
  const origin = 'https://hunt.example.edu';
  expect(ownOrigins({ origin, servesTls: false, lanHosts: [], port: 3000 })).toEqual([origin]);
});

test.each([
  ['https://tile.example.org/{z}/{x}/{y}.png', 'https://tile.example.org'],
  ['https://{s}.tile.example.org/{z}/{x}/{y}.png?key=secret', 'https://*.tile.example.org'],
  ['https://maps-{s}.example.org:8443/{z}/{x}/{y}', 'https://*.example.org:8443'],
  ['https://example.org; script-src *', undefined],
  ['', undefined],
])('the policy lets tiles at "%s" come from %s', (tileUrl, source) => {
  expect(tileSource(tileUrl)).toBe(source);
});

test('the certificate for --lan is kept until the address changes or it nears its end', async () => {
  const folder = await scratchFolder();
  const now = new Date();
  const first = await lanCertificate(folder, ['192.0.2.7'], now);
  expect(() => createSecureContext(first)).not.toThrow();
  expect(await lanCertificate(folder, ['192.0.2.7'], addMs(now, 300 * DAY_MS))).toEqual(first);

  const moved = await lanCertificate(folder, ['192.0.2.8'], now);
  expect(new X509Certificate(moved.cert).subjectAltName).toBe(
    'DNS:localhost, IP Address:127.0.0.1, IP Address:192.0.2.8',
  );
  expect(await lanCertificate(folder, ['192.0.2.8'], addMs(now, 360 * DAY_MS))).not.toEqual(moved);
});
