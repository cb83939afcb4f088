import pino, { type Logger } from 'pino';
import { processWide } from './process-wide';

/** One JSON object a line. Log ids and outcomes: never a token, a code or a position. */
export function log(): Logger {
  return processWide('log', () =>
    pino({
      level: process.env.LOG_LEVEL || 'info',
      serializers: {
        // Driver and validation errors carry the documents that caused them.
        err: (error: unknown) =>
          error instanceof Error ? { type: error.name, stack: error.stack } : { message: String(error) },
      },
    }),
  );
}

const backgroundWork = (): Set<Promise<unknown>> => processWide('background-work', () => new Set());

/** For work that nobody waits for: a failure is logged, and does not end the process. */
export function inBackground(what: string, work: Promise<unknown>): void {
  const watched: Promise<unknown> = work
    .catch((error: unknown) => log().error({ err: error }, `${what} failed`))
    .finally(() => backgroundWork().delete(watched));
  backgroundWork().add(watched);
}

export async function finishBackgroundWork(): Promise<void> {
  await Promise.all(backgroundWork());
}
