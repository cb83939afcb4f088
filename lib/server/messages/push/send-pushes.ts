import { currentTime } from '@/lib/platform/clock';
import { defineJob, LOOK_SECONDS } from '@/lib/platform/jobs';
import { sendPush } from '@/lib/platform/web-push';
import { addMs, DAY_MS, SECOND_MS } from '@/lib/rules/time';
import { SEND_PUSH } from '@/lib/server/messages/notify';
import { Notice, type NoticeDoc } from '@/models/notice';
import { PushSubscription } from '@/models/push-subscription';
import { User } from '@/models/user';

/** Taking a notice makes it due again after this, which serves for a busy service and for a dead process. */
const RETRY_MS = 30 * SECOND_MS;
const MOST_ATTEMPTS = 4;
const AT_ONCE = 8;
const RUN_MS = 3 * SECOND_MS;

/** A push holds 4 KB, and a character takes up to 6 bytes of JSON. The inbox has the rest. */
const clipped = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most - 1).replace(/\p{Cs}$/u, '')}…` : text;

/** When it is worth trying again, if at all. */
async function pushToDevices(
  { _id: id, userId, title, body, path }: NoticeDoc,
  ttlMs: number,
  now: Date,
): Promise<Date | undefined> {
  const user = await User.findById(userId).select('sessionVersion').lean();
  const devices = user
    ? await PushSubscription.find({ userId, sessionVersion: user.sessionVersion }).lean()
    : [];
  const message = { id, title: clipped(title, 150), body: clipped(body, 400), path };
  const waits = await Promise.all(
    devices.map(async (device) => {
      if (device.quietUntil && now < device.quietUntil) return [device.quietUntil];
      const { status, quietUntil } = await sendPush(device, message, Math.ceil(ttlMs / SECOND_MS));
      if (status === 'gone') await PushSubscription.deleteOne({ _id: device._id });
      if (quietUntil) await PushSubscription.updateOne({ _id: device._id }, { quietUntil });
      return status === 'later' ? [quietUntil ?? addMs(now, RETRY_MS)] : [];
    }),
  );
  return waits.flat().sort((a, b) => a.getTime() - b.getTime())[0];
}

/** Whether there was one. */
async function pushNext(now: Date): Promise<boolean> {
  const notice = await Notice.findOneAndUpdate(
    { 'push.dueAt': { $lte: now } },
    { $set: { 'push.dueAt': addMs(now, RETRY_MS) }, $inc: { 'push.attempts': 1 } },
    { sort: { 'push.dueAt': 1 }, returnDocument: 'after' },
  ).lean();
  if (!notice?.push) return false;
  const ttlMs = Math.min(DAY_MS, notice.push.expiresAt.getTime() - now.getTime());
  const dueAt = ttlMs > 0 && (await pushToDevices(notice, ttlMs, now));
  const again = dueAt && notice.push.attempts < MOST_ATTEMPTS;
  await Notice.updateOne({ _id: notice._id }, again ? { 'push.dueAt': dueAt } : { $unset: { push: 1 } });
  return true;
}

const isAnyDue = (now: Date): Promise<unknown> => Notice.exists({ 'push.dueAt': { $lte: now } });

/** Pushes the notices that wait for it. Any number of processes may do so at once. */
export async function sendPushes(now: Date): Promise<void> {
  if (!(await isAnyDue(now))) return;
  const end = performance.now() + RUN_MS;
  await Promise.all(
    Array.from({ length: AT_ONCE }, async () => {
      while (performance.now() < end && (await pushNext(currentTime())));
    }),
  );
}

export const sendPushJob = defineJob({
  name: SEND_PUSH,
  everySeconds: LOOK_SECONDS,
  run: sendPushes,
  isBusy: isAnyDue,
});
