import { api, ApiError, messageOf } from '@/lib/client/api';
import { newKey } from '@/lib/client/intents';
import { createStore, type Store } from '@/lib/client/store';
import { withStorage } from '@/lib/client/tab-storage';
import { formatCount } from '@/lib/rules/format';
import { volunteerTokenIn } from '@/lib/rules/volunteer-link';
import { describeRulings, type DeskState, groupRulings, type Ruling, withHeld, without } from './desk-state';

export interface Want {
  /** How many are on show at once. */
  size: number;
  /** How many more are held ready. */
  ahead: number;
  missionId?: string;
}

/** Like verdicts on their way to the server. Those of one tap share its `turn`. */
interface Call {
  turn: string;
  key: string;
  rulings: Ruling[];
}

export interface DeskStatus extends DeskState {
  unsent: Call[];
  /** What each tap changed on the server, the latest last. */
  turns: { turn: string; ids: string[] }[];
  undoing: boolean;
  /** Whether the server has been asked for more since the last change. Until then, an empty desk means nothing. */
  isFilled: boolean;
  /** What happened last. */
  news?: string;
  problem?: string;
  /** The problem is that the link or the role has been taken away. */
  isRefused?: boolean;
}

export interface Desk {
  store: Store<DeskStatus>;
  /** With nothing wanted, the work goes back to the other judges. */
  want(want: Want | undefined): void;
  judge(rulings: Ruling[], news?: string): void;
  undo(): void;
  showMore(): void;
  /** Sends what waits, renews the holds and takes more. */
  sync(): void;
  /** For a page that is closing. */
  abandon(): void;
}

const RETRY_MS = 3000;

const isPassing = (error: unknown): boolean =>
  error instanceof ApiError && (error.offline || error.status >= 500 || error.status === 429);

/**
 * A verdict leaves the screen at once and is sent behind it. Calls go one at a time, so that no answer is older than
 * a verdict, and what is unsent outlives a reload.
 */
export function createDesk(competitionId: string): Desk {
  const path = `/competitions/${competitionId}` as const;
  const deskId = newKey();
  const link = volunteerTokenIn(globalThis.location?.pathname ?? '');
  const storedAs = `verdicts:${competitionId}`;
  const unsent = withStorage((storage) => JSON.parse(storage.getItem(storedAs) ?? '') as Call[]) ?? [];
  const store = createStore<DeskStatus>({
    held: [],
    shown: [],
    unsent,
    turns: [],
    undoing: false,
    isFilled: false,
  });
  const { get } = store;
  let wanted: Want | undefined;
  let [isSyncing, isStale, mayHold] = [false, false, false];

  function set(change: Partial<DeskStatus>): void {
    if (change.unsent) withStorage((storage) => storage.setItem(storedAs, JSON.stringify(change.unsent)));
    store.set({ ...get(), ...change });
  }

  async function sendVerdicts({ turn, key, rulings }: Call): Promise<void> {
    const ids = rulings.map(({ work }) => work.id);
    const body = { approve: true, ...rulings[0]?.verdict, ids, onlyWaiting: true };
    try {
      const { items } = await api.post(`${path}/submissions/reviews`, body, { key, link });
      const saved = [
        ...(get().turns.find((each) => each.turn === turn)?.ids ?? []),
        ...items.map(({ id }) => id),
      ];
      set({ turns: [...get().turns.filter((each) => each.turn !== turn), { turn, ids: saved }] });
      if (items.length < ids.length)
        set({
          news: `Another judge had already ruled on ${ids.length - items.length}, and that verdict stands.`,
        });
    } catch (error) {
      if (isPassing(error)) throw error;
      set({
        turns: [],
        news: `${formatCount(ids.length, 'verdict')} could not be saved. ${messageOf(error)}`,
      });
    }
    set({ unsent: get().unsent.slice(1) });
  }

  async function undoLast(): Promise<void> {
    const { turn, ids } = get().turns.at(-1) ?? { ids: [] as string[] };
    try {
      const { items } =
        ids.length > 0
          ? await api.post(`${path}/submissions/reopenings`, { ids, deskId }, { key: turn, link })
          : { items: [] };
      const back = ids.flatMap((id) => items.find((work) => work.id === id) ?? []);
      const held = [...back, ...get().held.filter(({ id }) => !ids.includes(id))];
      const stands = ids.length - back.length;
      set({
        ...withHeld({ ...get(), shown: back.slice(0, wanted?.size) }, held, wanted?.size ?? 0),
        turns: get().turns.slice(0, -1),
        news:
          stands > 0
            ? `Undid ${back.length}. The sender has since replaced ${stands}.`
            : `Undid ${formatCount(back.length, 'verdict')}.`,
      });
    } finally {
      set({ undoing: false });
    }
  }

  async function fill(want: Want): Promise<void> {
    const { size, ahead, missionId } = want;
    mayHold = true;
    const keep = get().held.map(({ id }) => id);
    const { items, missions } = await api.put(
      `${path}/desks/${deskId}`,
      { count: size + ahead, keep, missionId },
      { link },
    );
    if (want !== wanted) return;
    const judgedSince = get().unsent.flatMap(({ rulings }) => rulings);
    set({
      ...without({ ...get(), held: items, missions }, judgedSince, size),
      isFilled: judgedSince.length === 0,
    });
  }

  async function leave(keepalive = false): Promise<void> {
    if (!mayHold) return;
    mayHold = false;
    await api.delete(`${path}/desks/${deskId}`, undefined, { link, keepalive });
  }

  async function sync(): Promise<void> {
    isStale = true;
    if (isSyncing) return;
    isSyncing = true;
    try {
      while (isStale) {
        isStale = false;
        for (let call; (call = get().unsent[0]);) await sendVerdicts(call);
        if (get().undoing) await undoLast();
        await (wanted ? fill(wanted) : leave());
      }
      set({ problem: undefined, isRefused: false });
    } catch (error) {
      const isRefused = error instanceof ApiError && error.status === 403;
      set({ problem: messageOf(error), undoing: false, isRefused });
      if (isRefused) set({ held: [], shown: [], missions: undefined, turns: [], isFilled: false });
      // While work is wanted, the screen asks again by itself.
      if (!wanted && get().unsent.length > 0) setTimeout(sync, RETRY_MS);
    } finally {
      isSyncing = false;
    }
  }

  return {
    store,
    sync: () => void sync(),
    abandon: () => void leave(true).catch(() => undefined),
    want(want) {
      wanted = want;
      const held = want
        ? get().held.filter((work) => work.missionId === (want.missionId ?? work.missionId))
        : [];
      set({ ...withHeld({ ...get(), shown: [] }, held, want?.size ?? 0), isFilled: false });
      void sync();
    },
    judge(rulings, news = describeRulings(rulings)) {
      if (get().undoing || rulings.length === 0) return;
      const turn = newKey();
      const brief = rulings.map(({ work: { id, missionId }, verdict }) => ({
        work: { id, missionId },
        verdict,
      }));
      const calls = groupRulings(brief).map((group) => ({ turn, key: newKey(), rulings: group }));
      set({
        ...without(get(), rulings, wanted?.size ?? 0),
        unsent: [...get().unsent, ...calls],
        isFilled: false,
        news,
      });
      void sync();
    },
    undo() {
      if (get().turns.length + get().unsent.length === 0) return;
      set({ undoing: true });
      void sync();
    },
    showMore: () => set({ shown: get().held.slice(0, wanted?.size) }),
  };
}
