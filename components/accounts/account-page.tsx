import type { ReactNode } from 'react';
import { Card, HeroCard } from '@/components/ui/card';
import { Page } from '@/components/ui/page';

interface AccountPageProps {
  icon: ReactNode;
  title: string;
  description: ReactNode;
  /** The way to the neighbouring page, under the card. */
  footer?: ReactNode;
  children: ReactNode;
}

/** The frame of the pages for signing in and up. */
export function AccountPage({ icon, title, description, footer, children }: AccountPageProps): ReactNode {
  return (
    <Page width="narrow">
      <div>
        <HeroCard className="rounded-b-none! pb-10! sm:pb-12!">
          <div className="flex flex-wrap items-center gap-3">
            <span className="bg-accent text-on-accent grid size-11 shrink-0 -rotate-6 place-items-center rounded-xl">
              {icon}
            </span>
            <h1 className="fill-row text-[length:min(1.875rem,max(30px,11.5vw))] leading-none font-extrabold">
              {title}
            </h1>
          </div>
          <p className="mt-3">{description}</p>
        </HeroCard>
        <Card className="relative -mt-5 flex flex-col gap-5 rounded-3xl! p-5 sm:p-8">{children}</Card>
        {footer && <p className="text-muted mt-4 text-center [&>a]:inline-block [&>a]:py-2.5">{footer}</p>}
      </div>
    </Page>
  );
}
