import { useEffect, useEffectEvent, useSyncExternalStore } from 'react';
import { SECOND_MS } from '@/lib/rules/time';
import { syncClock } from './clock';
import { createStore } from './store';

export type StreamStatus = 'connecting' | 'live' | 'offline';
type StreamHandlers<Events> = { [Name in keyof Events]?: (data: Events[Name]) => void };

/** The server pings more often than this, so a longer silence is a connection that died unnoticed. */
const SILENCE_MS = 60 * SECOND_MS;
const LONGEST_RETRY_MS = 10 * SECOND_MS;

type Listener = (name: string, data: unknown) => void;

const statuses = createStore<Record<string, StreamStatus>>({});
const streams = new Map<string, ReturnType<typeof openStream>>();

function openStream(url: string) {
  const listeners = new Set<Listener>();
  const names = new Set(['ping']);
  const lifetime = new AbortController();
  let source: EventSource | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;

  const report = (status: StreamStatus): void => statuses.set({ ...statuses.get(), [url]: status });

  function reconnectIn(ms: number): void {
    clearTimeout(timer);
    timer = setTimeout(connect, ms);
  }

  function receive(event: MessageEvent<string>): void {
    const data: { serverTime?: string } = JSON.parse(event.data);
    if (data.serverTime) syncClock(data.serverTime);
    failures = 0;
    reconnectIn(SILENCE_MS);
    // A new connection's events come in one task, and rendering them all in it would hold up a slow phone.
    setTimeout(() => listeners.forEach((listener) => listener(event.type, data)));
  }

  /** EventSource's own retry gives up for good on a proxy's 502, and would bring every phone back at once. */
  function fail(): void {
    source?.close();
    // The server also ends a healthy stream, as when it restarts, so one failure is no news.
    report(failures > 0 || !navigator.onLine ? 'offline' : 'connecting');
    reconnectIn(Math.min(LONGEST_RETRY_MS, SECOND_MS * 2 ** failures++) * (0.5 + Math.random() / 2));
  }

  function connect(): void {
    source?.close();
    clearTimeout(timer);
    // Browsers allow six connections to a host over HTTP/1.1, so a hidden tab gives its own up.
    if (document.hidden) return;
    source = new EventSource(url);
    source.onopen = () => report('live');
    source.onerror = fail;
    for (const name of names) source.addEventListener(name, receive);
    timer = setTimeout(fail, SILENCE_MS);
  }

  document.addEventListener('visibilitychange', connect, { signal: lifetime.signal });
  window.addEventListener('online', connect, { signal: lifetime.signal });
  window.addEventListener('offline', fail, { signal: lifetime.signal });
  reconnectIn(0);

  return function listen(eventNames: string[], listener: Listener): () => void {
    for (const name of eventNames) {
      names.add(name);
      source?.addEventListener(name, receive);
    }
    listeners.add(listener);
    return () => {
      listeners.delete(listener);
      if (listeners.size > 0) return;
      lifetime.abort();
      clearTimeout(timer);
      source?.close();
      streams.delete(url);
      report('connecting');
    };
  };
}

/**
 * Calls a handler for each named event of a Server-Sent Events stream. Components that name the same URL
 * share one connection. The server starts every connection with the current state, which is the catching up.
 */
export function useLiveStream<Events>(
  url: string | undefined,
  handlers: StreamHandlers<Events>,
): StreamStatus {
  const eventNames = Object.keys(handlers).join(' ');
  const handle = useEffectEvent((name: string, data: unknown) =>
    handlers[name as keyof Events]?.(data as Events[keyof Events]),
  );

  useEffect(() => {
    if (!url) return;
    const listen = streams.get(url) ?? openStream(url);
    streams.set(url, listen);
    return listen(eventNames.split(' '), (name, data) => handle(name, data));
  }, [url, eventNames]);

  return useSyncExternalStore(
    statuses.subscribe,
    () => statuses.get()[url ?? ''] ?? 'connecting',
    () => 'connecting',
  );
}
