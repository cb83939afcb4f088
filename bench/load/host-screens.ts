import { setTimeout as sleep } from 'node:timers/promises';
import { openStream } from '@/bench/support/event-stream';
import { callApi } from '@/bench/support/http';
import type { Hunt } from '@/bench/support/hunt';
import { noteFailure } from './failures';

const POLL_MS = 3000;
/** What a control room asks for with its first tab open, and with its list of teams. */
const TABS = ['/control/attention?limit=20', '/control/teams?limit=50'];

async function watchControlRoom({ host, path }: Hunt, tab: string, closed: AbortSignal): Promise<void> {
  while (!closed.aborted) {
    const asked = ['/control', tab].map((part) => callApi(host, 'GET', path + part).catch(noteFailure));
    await Promise.all([...asked, sleep(POLL_MS)]);
  }
}

/** Opens two control rooms and the big screen, and gives the way to close them. */
export async function openHostScreens(hunt: Hunt): Promise<() => Promise<void>> {
  const { url } = await callApi<{ url: string }>(hunt.host, 'PUT', `${hunt.path}/big-screen/link`);
  const bigScreen = await openStream(
    { port: hunt.host.port },
    `/api/v1/boards/${url.split('/').at(-1)}/events`,
    {
      onEvent: () => undefined,
      onDrop: () => noteFailure("the big screen's stream was dropped"),
    },
  );
  const closing = new AbortController();
  const controlRooms = TABS.map((tab) => watchControlRoom(hunt, tab, closing.signal));
  return async () => {
    closing.abort();
    bigScreen.close();
    await Promise.all(controlRooms);
  };
}
