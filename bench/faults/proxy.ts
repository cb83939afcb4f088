import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isHealthy } from '@/bench/support/http';
import { waitUntil } from '@/bench/support/pacing';
import type { Scope } from '@/bench/support/scope';
import { LOOPBACK } from '@/cli/database/loopback';

/** Names the app process that answered. */
export const UPSTREAM_HEADER = 'x-upstream';

/** The settings of docs/operations.md, with no certificate. */
const caddyfile = (port: number, appPorts: number[]): string => `{
	admin off
	auto_https off
}
http://:${port} {
	bind ${LOOPBACK}
	reverse_proxy ${appPorts.map((appPort) => `${LOOPBACK}:${appPort}`).join(' ')} {
		health_uri /api/health
		health_interval 2s
		lb_try_duration 5s
		header_down ${UPSTREAM_HEADER} {upstream_hostport}
	}
}
`;

/** Runs Caddy in front of the apps, and gives the way to kill it. */
export async function startProxy(
  { folder, defer }: Scope,
  port: number,
  appPorts: number[],
): Promise<() => Promise<void>> {
  await writeFile(join(folder, 'Caddyfile'), caddyfile(port, appPorts));
  const caddy = spawn(process.env.CADDY_PATH ?? 'caddy', ['run'], {
    cwd: folder,
    env: { ...process.env, XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder },
    stdio: 'ignore',
  });
  const ended = once(caddy, 'exit');
  async function kill(): Promise<void> {
    caddy.kill('SIGKILL');
    await ended;
  }
  defer(kill);
  await waitUntil('the proxy serves', () => isHealthy(port), 30);
  return kill;
}
