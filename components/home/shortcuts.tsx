import { Gamepad2, KeyRound, PencilRuler, UsersRound, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { CardGrid, LinkCard } from '@/components/ui/card';
import { IconTile } from '@/components/ui/icon-tile';
import { Section } from '@/components/ui/page';

const FOR_EVERYONE = [
  { href: '/join', icon: KeyRound, title: 'Join with a code', text: 'From a friend’s team or a poster.' },
  { href: '/arcade', icon: Gamepad2, title: 'Arcade', text: 'Seven games for the wait.' },
];

const FOR_FULL_ACCOUNTS = [
  {
    href: '/teams/new',
    icon: UsersRound,
    title: 'Start a team',
    text: 'Be its captain and invite your friends.',
  },
  {
    href: '/quests/new',
    icon: PencilRuler,
    title: 'Design a quest',
    text: 'Pick the places and write the clues.',
  },
  {
    href: '/competitions/quick',
    icon: Zap,
    title: 'Quick hunt',
    text: 'Get a club playing in five minutes.',
  },
];

export function Shortcuts({ isWalkUp }: { isWalkUp: boolean }): ReactNode {
  return (
    <Section title="Things to do">
      <CardGrid className="gap-3">
        {[...FOR_EVERYONE, ...(isWalkUp ? [] : FOR_FULL_ACCOUNTS)].map(
          ({ href, icon: Icon, title, text }) => (
            <LinkCard key={href} href={href} className="flex items-center gap-3 p-4">
              <IconTile>
                <Icon />
              </IconTile>
              <div>
                <h3 className="text-lg">{title}</h3>
                <p className="text-muted text-sm">{text}</p>
              </div>
            </LinkCard>
          ),
        )}
      </CardGrid>
    </Section>
  );
}
