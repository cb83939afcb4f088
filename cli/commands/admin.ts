import { withCampus } from '@/cli/database/maintenance';
import { print } from '@/cli/terminal';
import { makeAdmin } from '@/lib/server/accounts/make-admin';

export async function admin(email: string, options: { data?: string }): Promise<void> {
  await withCampus(options.data, () => makeAdmin(email));
  print(`${email} is an admin.`);
}
