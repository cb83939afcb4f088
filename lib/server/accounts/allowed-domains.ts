import { domainAdvice, isInDomains } from '@/lib/rules/people/accounts';
import { invalid } from '@/lib/rules/refusal';
import { readSettings } from '@/lib/server/settings/read-settings';

export async function requireAllowedDomain(email: string): Promise<void> {
  const { mailDomains } = await readSettings();
  if (!isInDomains(email, mailDomains))
    throw invalid('email', domainAdvice(mailDomains), 'domain_not_allowed');
}
