import { setTimeout as sleep } from 'node:timers/promises';
import { send } from '@/bench/support/http';
import type { Person } from '@/bench/support/people';
import { say } from '@/cli/terminal';
import { UPSTREAM_HEADER } from './proxy';

const RETRY_MS = 1000;
/** What the proxy or the app says when it cannot serve for now. */
const OUTAGE_STATUSES = [502, 503, 504];

export interface Outbox {
  /** Sends a move until it is answered, as a phone does. So a move whose answer was lost arrives twice. */
  post: <View>(player: Person, path: string, body: object) => Promise<{ view: View; upstream: string }>;
  /** When each move that is still unanswered was first sent. */
  unanswered: Set<{ sentMs: number }>;
  retries: number;
  /** Answers that no outage excuses. */
  errors: number;
}

export function newOutbox(over: AbortSignal): Outbox {
  const outbox: Outbox = {
    unanswered: new Set(),
    retries: 0,
    errors: 0,
    async post(player, path, body) {
      const move = { sentMs: performance.now() };
      outbox.unanswered.add(move);
      for (; ; outbox.retries++) {
        const answer = await send(player, 'POST', `/api/v1${path}`, body).catch(() => undefined);
        if (answer?.status === 200) {
          outbox.unanswered.delete(move);
          return { view: JSON.parse(answer.text), upstream: String(answer.headers[UPSTREAM_HEADER]) };
        }
        if (answer && !OUTAGE_STATUSES.includes(answer.status)) {
          outbox.errors++;
          say(`  POST ${path} answered ${answer.status}: ${answer.text}`);
        }
        await sleep(RETRY_MS, undefined, { signal: over });
      }
    },
  };
  return outbox;
}
