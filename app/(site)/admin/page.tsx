import { ArrowRight, ListChecks, Mail, Map as MapIcon, Palette, ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { COLLECTIONS } from '@/components/accounts/admin/collections';
import { SetupProgress } from '@/components/accounts/admin/setup-progress';
import { Alert } from '@/components/ui/alert';
import { LinkButton } from '@/components/ui/button';
import { LinkCard } from '@/components/ui/card';
import { IconTile } from '@/components/ui/icon-tile';
import { Row, RowList } from '@/components/ui/list';
import { Page, PageHeader, Section } from '@/components/ui/page';
import { pageActor } from '@/lib/http/page';
import { formatCount, formatNumber } from '@/lib/rules/format';
import { collection } from '@/lib/schemas/accounts/admin';
import { countCampus } from '@/lib/server/accounts/admin/count-campus';
import { readSetup } from '@/lib/server/accounts/admin/read-setup';
import { readDiskWarning } from '@/lib/server/accounts/admin/watch-disk';

export const metadata = { title: 'Admin' };

const TOOLS = [
  {
    href: '/admin/settings',
    title: 'Settings',
    icon: Palette,
    description: 'Name, logo, colours, time zone, units and mail domains.',
  },
  {
    href: '/admin/map',
    title: 'Campus map',
    icon: MapIcon,
    description: 'Your own map, which works with no signal.',
  },
  {
    href: '/admin/mail',
    title: 'Mail',
    icon: Mail,
    description: 'The queue, its failures, and a test mail.',
  },
  {
    href: '/admin/audit',
    title: 'Audit log',
    icon: ScrollText,
    description: 'What admins have changed, and when.',
  },
  {
    href: '/admin/setup',
    title: 'Set-up guide',
    icon: ListChecks,
    description: 'From an empty campus to a first competition.',
  },
];

function Waiting({ title, href, action }: { title: string; href: string; action: string }): ReactNode {
  return (
    <Alert
      tone="warning"
      title={title}
      action={
        <LinkButton variant="secondary" size="sm" href={href}>
          {action}
        </LinkButton>
      }
    />
  );
}

export default async function AdminPage(): Promise<ReactNode> {
  const actor = await pageActor('/admin', 'admin');
  const [counts, { done }, disk] = await Promise.all([
    countCampus(actor),
    readSetup(actor),
    readDiskWarning(actor),
  ]);
  return (
    <Page>
      <PageHeader title="Admin" />
      {disk && (
        <Alert tone="warning" title={disk.title}>
          {disk.body}
        </Alert>
      )}
      {!done.competition && (
        <SetupProgress
          done={done}
          action={
            <LinkButton variant="accent" href="/admin/setup">
              Carry on <ArrowRight />
            </LinkButton>
          }
        />
      )}
      {counts.proposals > 0 && (
        <Waiting
          title={`${formatCount(counts.proposals, 'proposed location')} to answer`}
          href="/admin/locations?status=proposed"
          action="See proposals"
        />
      )}
      {counts.heldMails > 0 && (
        <Waiting title="Some mail is not getting through" href="/admin/mail?status=queued" action="See why" />
      )}
      <div className="grid-pairs grid gap-3 sm:grid-cols-3 lg:grid-cols-5">
        {collection.options.map((name) => {
          const { title, icon: Icon } = COLLECTIONS[name];
          return (
            <LinkCard
              key={name}
              href={`/admin/${name}`}
              className="flex flex-col p-4 max-sm:last:col-span-full"
            >
              <span className="flex items-center justify-between gap-2">
                <span className="font-display text-3xl font-extrabold tabular-nums">
                  {formatNumber(counts[name])}
                </span>
                <IconTile tone="accent">
                  <Icon />
                </IconTile>
              </span>{' '}
              <span className="font-bold">{title}</span>
            </LinkCard>
          );
        })}
      </div>
      <Section title="Your school">
        <RowList>
          {TOOLS.map(({ icon: Icon, ...tool }) => (
            <Row
              key={tool.href}
              {...tool}
              leading={
                <IconTile>
                  <Icon />
                </IconTile>
              }
            />
          ))}
        </RowList>
      </Section>
    </Page>
  );
}
