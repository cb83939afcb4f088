import { Gauge, Printer, Settings2, UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconTile } from '@/components/ui/icon-tile';
import { Row, RowList } from '@/components/ui/list';
import { Section } from '@/components/ui/page';
import type { CompetitionView } from '@/lib/schemas/competitions';
import { StartNowButton } from './start-now-button';

const LINKS = [
  {
    page: 'teams',
    icon: UsersRound,
    title: 'Teams and readiness',
    description: 'Invite teams, and see who is ready.',
  },
  {
    page: 'control',
    icon: Gauge,
    title: 'Control room',
    description: 'Follow the teams and put things right.',
  },
  { page: 'posters', icon: Printer, title: 'Posters', description: 'A code to hang at each stop.' },
  {
    page: 'edit',
    icon: Settings2,
    title: 'Settings and staff',
    description: 'Edit, reschedule, duplicate or cancel.',
  },
];

export function HostLinks({
  competition: { id, phase, hosting },
}: {
  competition: CompetitionView;
}): ReactNode {
  if (!hosting) return null;
  return (
    <Section
      title="For hosts"
      actions={
        hosting.canEdit &&
        phase === 'upcoming' && <StartNowButton competitionId={id} variant="secondary" size="sm" />
      }
    >
      <RowList>
        {LINKS.filter(({ page }) => page !== 'edit' || hosting.canEdit).map(
          ({ page, icon: Icon, ...words }) => (
            <Row
              key={page}
              href={`/competitions/${id}/${page}`}
              leading={
                <IconTile>
                  <Icon />
                </IconTile>
              }
              {...words}
            />
          ),
        )}
      </RowList>
    </Section>
  );
}
