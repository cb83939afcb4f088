import { once } from 'node:events';
import { type AddressInfo, createServer, type Server } from 'node:net';

export const LOOPBACK = '127.0.0.1';

/** Listens on loopback and tells the port. Port 0 asks the system for a free one. */
export async function listenOnLoopback(server: Server, port = 0): Promise<number> {
  await once(server.listen(port, LOOPBACK), 'listening');
  return (server.address() as AddressInfo).port;
}

/** The preferred port if it is free, else any free one. */
export async function freePort(preferred = 0): Promise<number> {
  const probe = createServer();
  const port = await listenOnLoopback(probe, preferred).catch(() => listenOnLoopback(probe));
  await once(probe.close(), 'close');
  return port;
}
