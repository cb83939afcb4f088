import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { PlayerFeed } from '@/components/play/feed/feed';
import { Page, PageHeader } from '@/components/ui/page';
import { orNotFound, pageActor, type PageInput } from '@/lib/http/page';
import { requireFeed } from '@/lib/server/play/feed/read-feed';

export const metadata = { title: 'Feed' };

export default async function FeedPage({ params }: PageInput<'id'>): Promise<ReactNode> {
  const { id } = await params;
  const actor = await pageActor(`/competitions/${id}/feed`, 'player');
  const { mirror, entry } = await orNotFound(requireFeed(actor, id));
  if (!entry) redirect(`/competitions/${id}/control?tab=feed`);
  return (
    <Page>
      <PageHeader
        title="Feed"
        description={mirror.competition.name}
        back={{ href: `/competitions/${id}`, label: 'Lobby' }}
      />
      <PlayerFeed competitionId={id} />
    </Page>
  );
}
