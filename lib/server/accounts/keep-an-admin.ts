import { inTransaction } from '@/lib/platform/database';
import { conflict } from '@/lib/rules/refusal';
import { User } from '@/models/user';

const WORKING_ADMIN = { isAdmin: true, bannedAt: { $exists: false } } as const;

/** Makes a change that may cost the campus an admin, and undoes it if that was the last one. */
export function keepingAnAdmin(userId: string, change: () => Promise<unknown>): Promise<void> {
  return inTransaction(async () => {
    const wasAdmin = await User.exists({ _id: userId, ...WORKING_ADMIN });
    await change();
    if (!wasAdmin) return;
    // A write, not a count, so that two admins who remove each other at once conflict.
    const { matchedCount } = await User.updateMany(WORKING_ADMIN, { $inc: { adminVersion: 1 } });
    if (matchedCount === 0)
      throw conflict('last_admin', 'This is the last admin. Make someone else an admin first.');
  });
}
