import { get, type IncomingHttpHeaders } from 'node:http';
import { LOOPBACK } from '@/cli/database/loopback';
import type { Caller } from './http';

export interface Listener {
  /** `read` parses the event's data, which is worth skipping when there are thousands of streams. */
  onEvent: (name: string, read: <Data>() => Data) => void;
  /** The stream ended, and not because it was closed from here. */
  onDrop: () => void;
}

export interface Stream {
  headers: IncomingHttpHeaders;
  close: () => void;
}

const NAME_PREFIX = 'event: ';
const DATA_PREFIX = '\ndata: ';

function deliver(event: string, listener: Listener): void {
  const dataAt = event.indexOf(DATA_PREFIX);
  if (dataAt < 0) return;
  listener.onEvent(event.slice(NAME_PREFIX.length, dataAt), () =>
    JSON.parse(event.slice(dataAt + DATA_PREFIX.length)),
  );
}

/** Opens Server-Sent Events on a connection of their own, as a phone does. */
export function openStream({ port, cookie = '' }: Caller, path: string, listener: Listener): Promise<Stream> {
  return new Promise((opened, failed) => {
    const headers = { cookie, accept: 'text/event-stream', 'accept-encoding': 'gzip' };
    const sent = get({ host: LOOPBACK, port, path, headers, agent: false }).on('error', failed);
    sent.on('response', (response) => {
      if (response.statusCode !== 200) {
        response.resume();
        return failed(new Error(`GET ${path} answered ${response.statusCode}`));
      }
      let unfinished = '';
      response.setEncoding('utf8').on('data', (chunk: string) => {
        const events = (unfinished + chunk).split('\n\n');
        unfinished = events.pop() ?? '';
        events.forEach((event) => deliver(event, listener));
      });
      response.on('close', listener.onDrop);
      const close = (): void => void response.off('close', listener.onDrop).destroy();
      opened({ headers: response.headers, close });
    });
  });
}
