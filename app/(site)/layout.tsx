import type { ReactNode } from 'react';
import { OutboxNotes } from '@/components/play/outbox/outbox-notes';
import { OutboxSender } from '@/components/play/outbox/outbox-sender';
import { Shell } from '@/components/shell/shell';
import { BackClosesDialogs } from '@/components/ui/back-closes-dialogs';
import { optionalActor } from '@/lib/http/page';
import { countUnread } from '@/lib/server/messages/inbox';
import { readSchool } from '@/lib/server/school/read-school';

export default async function SiteLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const [school, actor] = await Promise.all([readSchool(), optionalActor()]);
  const visitor = actor && { ...actor, unread: await countUnread(actor) };
  return (
    <Shell school={school} visitor={visitor}>
      <OutboxSender userId={actor?.id} />
      <div
        aria-live="polite"
        className="mx-auto mb-4 flex max-w-xl flex-col gap-2 empty:absolute print:hidden"
      >
        <OutboxNotes />
      </div>
      {children}
      <BackClosesDialogs />
    </Shell>
  );
}
