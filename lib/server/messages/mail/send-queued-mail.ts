import type { QueryFilter } from 'mongoose';
import type { NodemailerError } from 'nodemailer';
import { currentTime } from '@/lib/platform/clock';
import { config } from '@/lib/platform/config';
import { defineJob, LOOK_SECONDS } from '@/lib/platform/jobs';
import { inBackground, log } from '@/lib/platform/log';
import { closeMailConnections, mailConnections, sendMail } from '@/lib/platform/mail-transport';
import { unseal } from '@/lib/platform/seal';
import {
  classifyFailure,
  MAIL_PRIORITY,
  retryDelayMs,
  type Letter,
  type SendFailure,
} from '@/lib/rules/messages/mail';
import { addMs, MINUTE_MS, SECOND_MS } from '@/lib/rules/time';
import { readSettings } from '@/lib/server/school/read-settings';
import { Mail, type MailDoc } from '@/models/mail';
import { composeMail } from './compose-mail';
import { dropMail } from './drop-mail';
import { LETTER_SEAL, SEND_MAIL } from './enqueue';
import { holdQueue, returnTurn, takeTurn } from './pace';
import { tellAdminsOfHold } from './tell-admins-of-hold';

/** After it, a mail whose sender died is due again. A sender that still waits for the server renews it. */
const CLAIM_MS = MINUTE_MS;

/** A run takes no new mail after this, so that it does not hold up a shutdown. */
const RUN_MS = 3 * SECOND_MS;

/** Naming the priorities lets the index give the order. */
function dueBy(now: Date): QueryFilter<MailDoc> {
  return { status: 'queued', priority: { $in: Object.values(MAIL_PRIORITY) }, dueAt: { $lte: now } };
}

async function claimNext(now: Date): Promise<MailDoc | null> {
  const due = dueBy(now);
  const order = { priority: 1, dueAt: 1 } as const;
  const next = await Mail.findOne(due).sort(order).select('priority').lean();
  const turn = next && (await takeTurn(next.priority, now));
  if (turn === 'day-is-full') await tellAdminsOfHold(now);
  if (turn !== 'taken') return null;
  const mail = await Mail.findOneAndUpdate(
    due,
    { $set: { dueAt: addMs(now, CLAIM_MS) }, $inc: { attempts: 1 }, $unset: { problem: 1 } },
    { sort: order, returnDocument: 'after' },
  ).lean();
  if (!mail) await returnTurn(now);
  return mail;
}

async function recordFailure(mail: MailDoc, error: NodemailerError): Promise<SendFailure> {
  const failure = classifyFailure(error);
  const [now, problem] = [currentTime(), error.message.slice(0, 600)];
  log().warn(
    { mailId: mail._id, failure, code: error.code, reply: error.responseCode },
    'a mail was not sent',
  );
  await Mail.updateOne(
    { _id: mail._id, status: 'queued' },
    failure === 'refused'
      ? {
          $set: { status: 'failed', problem, finishedAt: now },
          // An admin can have a notice tried again. A code is asked for afresh.
          ...(!mail.topic && { $unset: { letter: 1 } }),
        }
      : { $set: { problem, dueAt: addMs(now, retryDelayMs(failure, mail.attempts)) } },
  );
  if (failure === 'outage') closeMailConnections();
  if (failure === 'quota') await holdQueue(problem, now).then(() => tellAdminsOfHold(now));
  return failure;
}

async function deliver(mail: MailDoc): Promise<SendFailure | void> {
  const letter = unseal<Letter>(LETTER_SEAL, mail.letter ?? '');
  if (!letter) return dropMail({ _id: mail._id }, 'It was queued under another APP_SECRET.', currentTime());
  const outgoing = composeMail(mail, letter, await readSettings());
  const renewClaim = (): Promise<unknown> =>
    Mail.updateOne({ _id: mail._id }, { $set: { dueAt: addMs(currentTime(), CLAIM_MS) } }).exec();
  const renewal = setInterval(() => inBackground('keeping a mail claimed', renewClaim()), CLAIM_MS / 4);
  try {
    await sendMail(outgoing).finally(() => clearInterval(renewal));
  } catch (error) {
    return recordFailure(mail, error as NodemailerError);
  }
  await Mail.updateOne(
    { _id: mail._id },
    {
      $set: { status: 'sent', via: config().smtpUrl ? 'smtp' : 'folder', finishedAt: currentTime() },
      $unset: { letter: 1 },
    },
  );
}

async function sendUntil(end: number): Promise<void> {
  while (performance.now() < end) {
    const now = currentTime();
    const mail = await claimNext(now);
    const failure = mail && (await deliver(mail));
    if (failure) await returnTurn(now);
    // In an outage each run tries one mail, and leaves the rest their attempts.
    if (!mail || failure === 'outage') return;
  }
}

/** Sends what is due, as far as the pace allows. Any number of processes may do so at once. */
export async function sendQueuedMail(now: Date): Promise<void> {
  await dropMail({ expiresAt: { $lte: now } }, 'It could not be sent while it still mattered.', now);
  const end = performance.now() + RUN_MS;
  await Promise.all(Array.from({ length: mailConnections() }, () => sendUntil(end)));
}

export const sendMailJob = defineJob({
  name: SEND_MAIL,
  everySeconds: LOOK_SECONDS,
  run: sendQueuedMail,
  isBusy: (now) => Mail.exists(dueBy(addMs(now, LOOK_SECONDS * SECOND_MS))),
});
