import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { QuestEditor } from '@/components/quests/editor/quest-editor';
import { Page, PageHeader } from '@/components/ui/page';
import { orNotFound, pageActor, type PageInput, pageTime } from '@/lib/http/page';
import { safeNextPath } from '@/lib/rules/next-path';
import { readQuest } from '@/lib/server/quests/read-quest';

export const metadata: Metadata = { title: 'Edit quest' };

export default async function EditQuestPage({ params, searchParams }: PageInput<'id'>): Promise<ReactNode> {
  const [{ id }, { next }] = await Promise.all([params, searchParams]);
  const actor = await pageActor(`/quests/${id}/edit`);
  const quest = await orNotFound(readQuest(actor, id, pageTime()));
  if (!quest.canEdit) notFound();
  return (
    <Page>
      <PageHeader
        back={{ href: `/quests/${id}`, label: quest.name }}
        title="Edit quest"
        description={quest.status !== 'draft' && 'Competitions that are already scheduled keep their copy.'}
      />
      <QuestEditor userId={actor.id} quest={quest} next={next && safeNextPath(next)} />
    </Page>
  );
}
