import { Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import { AccountPage } from '@/components/accounts/account-page';
import { NewTeamForm } from '@/components/teams/team-forms';
import { pageActor, type PageInput } from '@/lib/http/page';
import { safeNextPath } from '@/lib/rules/next-path';

export const metadata = { title: 'Start a team' };

export default async function NewTeamPage({ searchParams }: PageInput): Promise<ReactNode> {
  await pageActor('/teams/new');
  const { next } = await searchParams;
  return (
    <AccountPage
      icon={<Flag />}
      title="Start a team"
      description="You will be its captain: you invite the players and enter the competitions."
    >
      <NewTeamForm next={next && safeNextPath(next)} />
    </AccountPage>
  );
}
