import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { TeamSettingsForm } from '@/components/teams/team-forms';
import { ActionButton } from '@/components/ui/action-button';
import { Card } from '@/components/ui/card';
import { Page, PageHeader, Section } from '@/components/ui/page';
import { orNotFound, pageActor, pageTime, type PageInput } from '@/lib/http/page';
import { formatCount } from '@/lib/rules/format';
import { readTeam } from '@/lib/server/teams/read-team';

export const metadata = { title: 'Team settings' };

export default async function TeamSettingsPage({ params }: PageInput<'id'>): Promise<ReactNode> {
  const { id } = await params;
  const team = await orNotFound(readTeam(await pageActor(`/teams/${id}/settings`), id, pageTime()));
  if (!team.canManage) notFound();
  const entered = team.competitions.length;
  return (
    <Page width="medium">
      <PageHeader title="Team settings" back={{ href: `/teams/${id}`, label: team.name }} />
      <Card>
        <TeamSettingsForm team={team} />
      </Card>
      <Section
        title="Disband the team"
        description="To let it go on without you, make another member the captain on the team’s page, and then leave."
      >
        <ActionButton
          variant="danger"
          className="self-start"
          method="delete"
          path={`/teams/${id}`}
          goTo="/teams"
          toast="Team disbanded"
          confirm={{
            title: `Disband ${team.name}?`,
            body: `The team of ${formatCount(team.memberCount, 'player')} ends for good, with its invitations and join link${entered > 0 ? `, and its place in ${formatCount(entered, 'competition')}` : ''}. Past results keep its name.`,
            action: 'Disband for good',
          }}
        >
          Disband team
        </ActionButton>
      </Section>
    </Page>
  );
}
