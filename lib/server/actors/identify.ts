import { inBackground } from '@/lib/platform/log';
import { HOUR_MS } from '@/lib/rules/time';
import { User, type UserDoc } from '@/models/user';
import { actorOf, type Actor } from './actor';
import { cachedUser } from './cached-user';
import { readSession } from './session-token';

/** "Last seen" is this coarse, so that it costs a busy day next to nothing. */
const LAST_SEEN_STEP_MS = HOUR_MS;

/** Who a request is from. A token counts only while its version is still the user's. */
export async function identify(cookieHeader: string | null, now: Date): Promise<Actor | undefined> {
  const session = await readSession(cookieHeader, now);
  const user = session && (await cachedUser(session.id));
  if (!user || user.bannedAt || user.sessionVersion !== session.sessionVersion) return undefined;
  if (now.getTime() - (user.lastSeenAt?.getTime() ?? 0) > LAST_SEEN_STEP_MS) {
    user.lastSeenAt = now;
    // Past the model, so that no request waits for caches to catch up with it.
    const users = User.db.collection<UserDoc>(User.collection.name);
    inBackground('noting a visit', users.updateOne({ _id: user._id }, { $set: { lastSeenAt: now } }));
  }
  return actorOf(user);
}
