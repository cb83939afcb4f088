import type { ServerResponse } from 'node:http';
import { database, DATABASE_WAIT_MS } from '@/lib/platform/database';
import { unavailable } from '@/lib/rules/refusal';
import { answerHealthy, answerUnavailable } from './plain-answers';

export async function answerHealth(response: ServerResponse): Promise<void> {
  try {
    await database().command({ ping: 1 }, { timeoutMS: DATABASE_WAIT_MS });
    answerHealthy(response);
  } catch {
    answerUnavailable(response, unavailable());
  }
}
