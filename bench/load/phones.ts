import { type Listener, openStream, type Stream } from '@/bench/support/event-stream';
import type { Hunt } from '@/bench/support/hunt';
import { inParallel } from '@/bench/support/pacing';
import type { Person } from '@/bench/support/people';
import { noteFailure } from './failures';

const CONNECTING_AT_ONCE = 50;

export interface Phones {
  /** Hears every event on every phone. */
  listen?: (player: Person, ...event: Parameters<Listener['onEvent']>) => void;
  count: number;
  close: () => void;
}

/** Every player's phone opens the competition's stream and holds it. */
export async function connectPhones({ teams, path }: Pick<Hunt, 'teams' | 'path'>): Promise<Phones> {
  const streams: Stream[] = [];
  const players = teams.flatMap((team) => team.players);
  const phones: Phones = { count: players.length, close: () => streams.forEach((stream) => stream.close()) };
  await inParallel(players, CONNECTING_AT_ONCE, async (player) => {
    const listener: Listener = {
      onEvent: (name, read) => phones.listen?.(player, name, read),
      onDrop: () => noteFailure('a stream was dropped'),
    };
    streams.push(await openStream(player, `/api/v1${path}/events`, listener));
  });
  return phones;
}
