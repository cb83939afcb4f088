import { CommandError } from '@/cli/terminal';
import { currentTime } from '@/lib/platform/clock';
import { configuredOrigin, lanAddresses, ownOrigins } from './address';
import { configuredCertificate, lanCertificate } from './certificate';
import { listen, type Listener } from './listener';

export interface ListenOptions {
  port: number;
  lan?: boolean;
}

/** Starts listening where the options and settings say, and tells the app at which addresses it is reached. */
export async function startListening(dataDir: string, { port, lan }: ListenOptions): Promise<Listener> {
  const ownCertificate = await configuredCertificate();
  if (lan && ownCertificate)
    throw new CommandError('--lan makes its own certificate. Leave it out, or TLS_CERT_FILE.');
  const lanHosts = lan ? lanAddresses() : [];
  const certificate = lan ? await lanCertificate(dataDir, lanHosts, currentTime()) : ownCertificate;
  const servesTls = certificate !== undefined;
  const origin = configuredOrigin(process.env.APP_URL, servesTls);

  // Unencrypted traffic stays on this machine, unless the settings say that a proxy is elsewhere.
  const listener = await listen(
    process.env.LISTEN_HOST || (servesTls ? undefined : '127.0.0.1'),
    port,
    certificate,
  );

  const [main, ...others] = ownOrigins({ origin, servesTls, lanHosts, port: listener.port });
  process.env.APP_URL = main;
  process.env.NEXTAUTH_URL = main;
  process.env.APP_ALSO_AT = [process.env.APP_ALSO_AT, ...others].filter(Boolean).join(',');
  return listener;
}
