import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { QuestEditor } from '@/components/quests/editor/quest-editor';
import { Page, PageHeader } from '@/components/ui/page';
import { pageActor, type PageInput } from '@/lib/http/page';
import { safeNextPath } from '@/lib/rules/next-path';

export const metadata: Metadata = { title: 'Design a quest' };

export default async function NewQuestPage({ searchParams }: PageInput): Promise<ReactNode> {
  const actor = await pageActor('/quests/new');
  const asked = (await searchParams).next;
  const next = asked && safeNextPath(asked);
  return (
    <Page>
      <PageHeader
        back={next ? { href: next, label: 'Your competition' } : { href: '/quests', label: 'Quests' }}
        title="Design a quest"
        description="You will know the answers, so you cannot play a competition that uses it."
      />
      <QuestEditor userId={actor.id} next={next} />
    </Page>
  );
}
