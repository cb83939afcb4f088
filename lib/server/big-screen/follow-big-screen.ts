import { currentTime } from '@/lib/platform/clock';
import { encodeEvent, type EventSink, openEventStream } from '@/lib/platform/event-stream';
import { inBackground } from '@/lib/platform/log';
import { processWide } from '@/lib/platform/process-wide';
import type { BoardView } from '@/lib/schemas/big-screen';
import { inSlices } from '@/lib/server/live/in-slices';
import type { Room } from '@/lib/server/live/room';
import { describeBigScreen } from './describe-leaders';
import { enterRoomByLink } from './read-big-screen';

/** However many check-ins and screens there are, the board is worked out this often. */
const REFRESH_MS = 1000;

interface Screen {
  token: string;
  /** The board that it last got. */
  content: string;
}

type Screens = Map<EventSink, Screen>;

export function followBigScreen(token: string): Promise<Response> {
  return openEventStream(undefined, async (sink) => {
    const room = await enterRoomByLink(token);
    const board = await describeBigScreen(room, currentTime());
    sink.send('board', board);

    const shows = processWide('big-screens', () => new Map<Room, ReturnType<typeof startShow>>());
    const show = shows.get(room) ?? startShow(room);
    shows.set(room, show);
    show.screens.set(sink, { token, content: contentOf(board) });
    return () => {
      show.screens.delete(sink);
      if (show.screens.size > 0) return;
      show.stop();
      shows.delete(room);
    };
  });
}

function startShow(room: Room): { screens: Screens; stop: () => void } {
  const screens: Screens = new Map();
  // One after another, so that an older board never follows a newer one.
  let sending = Promise.resolve();
  const refresh = (): void => {
    const send = (): Promise<void> => sendBoard(room, screens);
    inBackground('sending the big screen', (sending = sending.then(send, send)));
  };
  const closeAll = (): void => screens.forEach((_screen, sink) => sink.close());
  const timer = setInterval(refresh, REFRESH_MS).unref();
  room.changes.on('competition', refresh).on('closed', closeAll);
  const stop = (): void => {
    clearInterval(timer);
    room.changes.off('competition', refresh).off('closed', closeAll);
  };
  return { screens, stop };
}

/** Sends only a board that differs, so that a frozen screen does not even show when teams score. */
async function sendBoard(room: Room, screens: Screens): Promise<void> {
  const board = await describeBigScreen(room, currentTime());
  const [content, event] = [contentOf(board), encodeEvent('board', board)];
  await inSlices([...screens], ([sink, screen]) => {
    if (screen.token !== room.competition.boardToken) {
      sink.send('revoked', {});
      sink.close();
    } else if (screen.content !== content) {
      screen.content = content;
      sink.sendEncoded(event);
    }
  });
}

/** Without the times that move by themselves. A pause pushes the end out for as long as it lasts. */
function contentOf({ competition, ...board }: BoardView): string {
  const { name, phase, startsAt, endsAt, serverTime, frozenAt } = competition;
  const end = phase === 'paused' ? Date.parse(endsAt) - Date.parse(serverTime) : endsAt;
  return JSON.stringify([name, phase, startsAt, end, frozenAt, board]);
}
