import { Server } from 'node:http';
import next from 'next';
import { APP_ROOT } from '@/cli/app-root';
import { settleSecret } from '@/cli/app-secret';
import { withDatabase } from '@/cli/database/with-database';
import { createDataFolder, type Edition, settleEdition } from '@/cli/environment';
import { claimDatabase } from '@/cli/format/installation';
import { keepBackup } from '@/cli/format/keep-backup';
import { migrate } from '@/cli/format/migrate';
import { latestFormat, MIGRATIONS } from '@/cli/format/migrations';
import { announce } from '@/cli/serve/announce';
import { loadWaysIn } from '@/cli/serve/built-routes';
import type { Listener } from '@/cli/serve/listener';
import { loadMoves } from '@/cli/serve/moves';
import { requestHandler } from '@/cli/serve/request-handler';
import { loadRouteNames } from '@/cli/serve/route-names';
import { type ListenOptions, startListening } from '@/cli/serve/start-listening';
import { loadStaticFiles } from '@/cli/serve/static-files';
import { stopSignal } from '@/cli/serve/stop-signal';
import { tuneHeap } from '@/cli/serve/tune-heap';
import { say } from '@/cli/terminal';
import { currentTime } from '@/lib/platform/clock';
import { config } from '@/lib/platform/config';
import { endEventStreams } from '@/lib/platform/event-stream';
import { log } from '@/lib/platform/log';
import { firstAdminLink } from '@/lib/server/accounts/first-admin';
import { loadSampleCampus } from '@/lib/server/demo/load-sample-campus';
import { openDatabase, startServices, stopServices } from '@/lib/server/start-services';

export interface ServeOptions extends ListenOptions {
  data?: string;
  dev?: boolean;
}

async function openSite(
  listener: Listener,
  { lan, dev = false }: ServeOptions,
): Promise<() => Promise<void>> {
  // Next takes over its server's upgrade requests, and answers only development's own: curl --http2 would hang.
  const httpServer = dev ? listener.server : new Server();
  const site = next({ dev, dir: APP_ROOT, port: listener.port, httpServer });
  await site.prepare();
  if (!dev) await loadWaysIn(APP_ROOT);
  listener.open(
    requestHandler({
      handle: site.getRequestHandler(),
      findMove: dev ? undefined : await loadMoves(APP_ROOT),
      findFile: dev ? undefined : loadStaticFiles(APP_ROOT),
      routeName: dev ? undefined : loadRouteNames(APP_ROOT),
      // With HSTS, a browser offers no way past the warning about a self-signed certificate.
      sendsHsts: config().appUrl.startsWith('https:') && !lan,
      isDev: dev,
    }),
  );
  return () => site.close();
}

/** Serves until told to stop. */
export async function serve(edition: Edition, options: ServeOptions): Promise<void> {
  const isDemo = edition === 'demo';
  const dataDir = settleEdition(edition, options.data);
  createDataFolder(dataDir);
  settleSecret(dataDir);
  // At a terminal, a line for each request would scroll away the address and the mail.
  process.env.LOG_LEVEL ||= isDemo || process.stdout.isTTY ? 'warn' : 'info';
  // The job queue can leave one behind while the database is down, which must not end the app.
  process.on('unhandledRejection', (error) => log().error({ err: error }, 'background work failed'));
  tuneHeap();
  const listener = await startListening(dataDir, options);

  await withDatabase(dataDir, 'refuse', async (db) => {
    await claimDatabase(db, edition, latestFormat());
    await migrate(db, MIGRATIONS, (format) => keepBackup(db, dataDir, format));
    await openDatabase();
    if (isDemo) {
      say('Loading the sample campus.');
      await loadSampleCampus(currentTime());
    }
    await startServices();
    const closeSite = await openSite(listener, options);
    const stopped = stopSignal();
    await announce({
      origin: config().appUrl,
      localOrigin: options.lan ? `https://localhost:${listener.port}` : undefined,
      isDemo,
      firstAdminLink: await firstAdminLink(),
    });

    await stopped;
    say('Stopping.');
    await listener.drain(endEventStreams);
    await closeSite();
    await stopServices();
  });
}
