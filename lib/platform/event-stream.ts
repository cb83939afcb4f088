import type { UserDoc } from '@/models/user';
import { catchUp, watchCollection } from './changes';
import { currentTime } from './clock';
import { processWide } from './process-wide';

/** Often enough for proxies to keep the connection, and for a phone to notice a dead one. */
const HEARTBEAT_MS = 20_000;
/** A phone this many events behind has stopped reading. It catches up when it reconnects. */
const MOST_UNREAD_EVENTS = 200;

const encoder = new TextEncoder();
const ANONYMOUS = '';

export interface EventSink {
  /** Sends `data` with the `serverTime` added. */
  send(name: string, data: object): void;
  /** Sends what `encodeEvent` made, so that a broadcast encodes once. */
  sendEncoded(event: Uint8Array): void;
  close(): void;
}

interface Listener {
  id: string;
  sessionVersion: number;
}

export function encodeEvent(name: string, data: object): Uint8Array {
  return encoder.encode(
    `event: ${name}\ndata: ${JSON.stringify({ serverTime: currentTime(), ...data })}\n\n`,
  );
}

/** Open streams by user, each with the session version that it was opened under. */
function streams(): Map<string, Map<EventSink, number>> {
  return processWide('event-streams', () => {
    const byUser = new Map<string, Map<EventSink, number>>();
    watchCollection<UserDoc>('users', {
      changed: (id, user) =>
        byUser.get(id)?.forEach((sessionVersion, sink) => {
          if (!user || user.bannedAt || user.sessionVersion !== sessionVersion) sink.close();
        }),
      // Events may have been missed, and reconnecting is how a client catches up.
      reset: endEventStreams,
    });
    return byUser;
  });
}

export function endEventStreams(): void {
  streams().forEach((sinks) => sinks.forEach((_version, sink) => sink.close()));
}

/**
 * Answers with Server-Sent Events until the client leaves, the listener's sign-in ends or the app stops.
 * `start` sends the current state, subscribes, and returns how to unsubscribe. It may still refuse.
 */
export async function openEventStream(
  listener: Listener | undefined,
  start: (sink: EventSink) => (() => void) | Promise<() => void>,
): Promise<Response> {
  await catchUp();
  const userId = listener?.id ?? ANONYMOUS;
  const cleanUps: (() => void)[] = [];
  let controller: ReadableStreamDefaultController<Uint8Array> | undefined;
  const release = (): void => {
    controller = undefined;
    cleanUps.splice(0).forEach((cleanUp) => cleanUp());
  };
  const body = new ReadableStream<Uint8Array>({
    start: (opened) => void (controller = opened),
    cancel: release,
  });
  const sink: EventSink = {
    send: (name, data) => sink.sendEncoded(encodeEvent(name, data)),
    sendEncoded: (event) =>
      (controller?.desiredSize ?? 0) < -MOST_UNREAD_EVENTS ? sink.close() : controller?.enqueue(event),
    close: () => {
      controller?.close();
      release();
    },
  };

  const sinks = streams().get(userId) ?? new Map<EventSink, number>();
  streams().set(userId, sinks.set(sink, listener?.sessionVersion ?? 0));
  const heartbeat = setInterval(() => sink.send('ping', {}), HEARTBEAT_MS).unref();
  cleanUps.push(() => {
    clearInterval(heartbeat);
    sinks.delete(sink);
    if (sinks.size === 0) streams().delete(userId);
  });

  sink.sendEncoded(encoder.encode('retry: 2000\n\n'));
  try {
    cleanUps.push(await start(sink));
  } catch (error) {
    release();
    throw error;
  }
  if (!controller) release();

  return new Response(body, {
    headers: {
      'content-type': 'text/event-stream; charset=utf-8',
      // Without no-transform, Next gzips the stream, at 300 KB of memory a connection.
      'cache-control': 'no-cache, no-store, no-transform',
      'x-accel-buffering': 'no',
    },
  });
}
