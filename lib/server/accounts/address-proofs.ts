import { randomInt } from 'node:crypto';
import {
  limitWrongGuesses,
  spendAttempts,
  wrongGuessLimit,
  type AttemptLimit,
} from '@/lib/platform/attempts';
import { hashSecret, randomToken } from '@/lib/platform/codes';
import { LIMITS } from '@/lib/rules/limits';
import { MAIL_PRIORITY, type Letter } from '@/lib/rules/messages/mail';
import { CODE_MINUTES } from '@/lib/rules/accounts/accounts';
import { invalid, type Refusal } from '@/lib/rules/refusal';
import { addMs, MINUTE_MS } from '@/lib/rules/time';
import { enqueue } from '@/lib/server/messages/mail/enqueue';
import { AddressProof, type AddressProofDoc } from '@/models/address-proof';

type Claim = Pick<AddressProofDoc, 'email' | 'purpose'>;

/** The six digits to type, and the long secret in the link. */
export interface Secrets {
  code: string;
  linkCode: string;
}

const ACCOUNT_MAILS: AttemptLimit = {
  name: 'account-mail',
  most: LIMITS.accountMailsPerHour,
  perSeconds: 60 * 60,
  detail: `The limit is ${LIMITS.accountMailsPerHour} mails with a code an hour to one address. Use one that has arrived, or try later.`,
};
const WRONG_CODES = wrongGuessLimit('account-code', 'codes');

/**
 * Stores a proof and queues the letter, which need not use it: so the work, the answer and the limit
 * are the same whether or not the address has an account. Earlier codes stay good, since mail can be slow.
 */
export async function mailProof(claim: Claim, write: (secrets: Secrets) => Letter, now: Date): Promise<void> {
  await spendAttempts(ACCOUNT_MAILS, claim.email);
  const secrets = { code: String(randomInt(1_000_000)).padStart(6, '0'), linkCode: randomToken() };
  const letter = write(secrets);
  const expiresAt = addMs(now, CODE_MINUTES * MINUTE_MS);
  await AddressProof.create({
    ...claim,
    // A code that was never mailed must not be open to guessing.
    codeHash: hashSecret(letter.code ?? randomToken()),
    linkHash: hashSecret(secrets.linkCode),
    expiresAt,
  });
  await enqueue([claim.email], letter, { kind: claim.purpose, priority: MAIL_PRIORITY.code, expiresAt }, now);
}

export function wrongCode(): Refusal {
  return invalid(
    'code',
    'That code or link is wrong, used or expired. Check it, or ask for a new code.',
    'wrong_code',
  );
}

/** Leaves the proof good, so that a taken username or a weak password does not cost another mail. */
export async function checkProof(
  { email, purpose }: Claim,
  code: string,
  now: Date,
): Promise<AddressProofDoc> {
  const hash = hashSecret(code.replace(/\s/g, ''));
  const proof = await limitWrongGuesses(WRONG_CODES, email, () =>
    AddressProof.findOne({
      email,
      purpose,
      expiresAt: { $gt: now },
      $or: [{ codeHash: hash }, { linkHash: hash }],
    }).lean(),
  );
  if (!proof) throw wrongCode();
  return proof;
}

/** Uses the proof up, and with it every other one for its address. Call it in the transaction that acts on it. */
export async function spendProof({ _id, email }: AddressProofDoc): Promise<void> {
  if (!(await AddressProof.findByIdAndDelete(_id).lean())) throw wrongCode();
  await AddressProof.deleteMany({ email });
}
