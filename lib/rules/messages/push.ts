/**
 * A subscription is user input, and the server will post to it. So it must be https at one of the
 * listed hosts: `push.example.com`, `push.example.com:8443`, or `*.example.com` for any name under it.
 */
export function isKnownPushService(endpoint: string, hosts: readonly string[]): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { protocol, username, password, host } = new URL(endpoint);
  if (protocol !== 'https:' || username || password) return false;
  return hosts.some((known) => (known.startsWith('*.') ? host.endsWith(known.slice(1)) : host === known));
}
