import type { IncomingMessage, ServerResponse } from 'node:http';
import { currentTime } from '@/lib/platform/clock';
import { writeEventStream } from '@/lib/platform/event-stream';
import { identify } from '@/lib/server/actors/identify';
import { requireAccess } from '@/lib/server/actors/require-access';
import { competitionEvents } from '@/lib/server/live/follow-competition';

const PATH = /^\/api\/v1\/competitions\/([0-9a-f]{24})\/events$/;

/**
 * Every phone holds this one route open all day, and Next would keep a whole request in memory for each. So it
 * is answered from here. Says whether it was: whatever is refused goes on to the route handler, which says why.
 */
export async function answerLiveStream(
  path: string,
  { method, headers }: IncomingMessage,
  response: ServerResponse,
): Promise<boolean> {
  const competitionId = method === 'GET' && PATH.exec(path)?.[1];
  if (!competitionId) return false;
  try {
    const actor = requireAccess(await identify(headers.cookie ?? null, currentTime()), 'player');
    await writeEventStream(response, actor, competitionEvents(actor, competitionId));
    return true;
  } catch {
    return false;
  }
}
