import { isInDomains } from '@/lib/rules/accounts';
import { invalid } from '@/lib/rules/refusal';
import { readSettings } from '@/lib/server/settings/read-settings';

export async function requireAllowedDomain(email: string): Promise<void> {
  const { mailDomains } = await readSettings();
  if (isInDomains(email, mailDomains)) return;
  const domains = new Intl.ListFormat('en', { type: 'disjunction' }).format(mailDomains);
  throw invalid('email', `Use your address at ${domains}.`, 'domain_not_allowed');
}
