import { Bell, CircleHelp } from 'lucide-react';
import type { ReactNode } from 'react';
import { LinkButton } from '@/components/ui/button';
import { LinkCard } from '@/components/ui/card';
import { IconTile } from '@/components/ui/icon-tile';
import type { SchoolView } from '@/lib/schemas/school/school';
import { destinationsOf, type Visitor } from './destinations';
import { Logo } from './logo';
import { MoreMenu } from './more-menu';
import { NavLink } from './nav-link';
import { UnreadCount } from './unread-count';

const ICON =
  'hover:bg-sunken aria-[current]:bg-brand aria-[current]:text-on-brand relative grid size-11 shrink-0 place-items-center rounded-full [&>svg]:size-5.5';

const help = (
  <NavLink href="/help" aria-label="Help" className={ICON}>
    <CircleHelp />
  </NavLink>
);

/** For a phone. A laptop has the side navigation instead. */
export function TopBar({ school, visitor }: { school: SchoolView; visitor: Visitor }): ReactNode {
  const { more } = destinationsOf(visitor);
  return (
    <header className="flex items-center justify-between gap-1 py-2 pr-1.5 pl-4 sm:px-6 lg:hidden print:hidden">
      <Logo school={school} />
      <div className="flex">
        <NavLink href="/inbox" className={ICON}>
          <Bell />
          <span className="sr-only">Inbox</span>
          <UnreadCount count={visitor.unread} className="absolute top-0.5 left-5" />
        </NavLink>
        {help}
        {more.length > 0 && (
          <MoreMenu hrefs={more.map(({ href }) => href)}>
            {more.map(({ href, label, icon: Icon }) => (
              <LinkCard key={href} href={href} className="flex flex-col gap-2 font-bold">
                <IconTile>
                  <Icon />
                </IconTile>
                {label}
              </LinkCard>
            ))}
          </MoreMenu>
        )}
      </div>
    </header>
  );
}

export function SignedOutBar({ school }: { school: SchoolView }): ReactNode {
  return (
    <header className="px-4 py-2 sm:px-6 sm:py-4 lg:px-10 print:hidden">
      <div className="mx-auto flex max-w-6xl items-center justify-between gap-1">
        <Logo school={school} />
        <div className="flex shrink-0 gap-1">
          {help}
          {/* A newcomer is signed in at the poster without a new page. */}
          <LinkButton
            href="/sign-in"
            variant="secondary"
            size="sm"
            className="[body:has([data-welcome])_&]:hidden"
          >
            Sign in
          </LinkButton>
        </div>
      </div>
    </header>
  );
}
