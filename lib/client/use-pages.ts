import { useEffect, useState } from 'react';
import type { List } from '@/lib/schemas/lists';
import { api, messageOf } from './api';

interface Pages<Item> {
  /** Those of the previous `path` stay until the new ones arrive, so that a list does not blink while one types. */
  items: Item[];
  loading: boolean;
  error?: string;
  /** Loads the next page, or tries a failed one again. Absent at the end of the list. */
  more?: () => void;
}

interface Loaded<Item> extends List<Item> {
  request?: string;
  error?: string;
}

const TYPING_PAUSE_MS = 200;

/** A list of the API, a page at a time, or with `all`, every page. `path` must have a query string. */
export function usePages<Item>(path: string, { all = false } = {}): Pages<Item> {
  const [loaded, setLoaded] = useState<Loaded<Item>>({ items: [] });
  const [asked, setAsked] = useState<{ path: string; cursor?: string; tries: number }>();
  const { cursor, tries = 0 } = asked?.path === path ? asked : {};
  const request = `${path} ${tries}`;

  useEffect(() => {
    const controller = new AbortController();
    async function load(from: string | undefined): Promise<void> {
      const address = from ? `${path}&cursor=${from}` : path;
      const page = await api.get<List<Item>>(address, { signal: controller.signal });
      setLoaded(({ items }) => ({ ...page, request, items: from ? [...items, ...page.items] : page.items }));
      if (all && page.nextCursor) await load(page.nextCursor);
    }
    const fail = (error: unknown): void => {
      if (!controller.signal.aborted) setLoaded(({ items }) => ({ items, request, error: messageOf(error) }));
    };
    const timer = setTimeout(() => load(cursor).catch(fail), tries > 0 ? 0 : TYPING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [path, cursor, tries, request, all]);

  if (asked && asked.path !== path) setAsked(undefined);
  const loading = loaded.request !== request;
  const more = (): void => setAsked({ path, cursor: loaded.nextCursor, tries: tries + 1 });
  return {
    items: loaded.items,
    loading,
    error: loading ? undefined : loaded.error,
    more: loaded.nextCursor || loaded.error ? more : undefined,
  };
}
