import { Layers } from 'lucide-react';
import type { ReactNode } from 'react';
import { GameCard } from '@/components/arcade/game-card';
import { SavedGames } from '@/components/arcade/saved-games';
import { LinkButton } from '@/components/ui/button';
import { Page, PageHeader, Section } from '@/components/ui/page';
import { Pager } from '@/components/ui/pager';
import { GAME_IDS } from '@/lib/games/catalog';
import { orNotFound, pageActor, type PageInput, pageQueryOf } from '@/lib/http/page';
import { pageQuery } from '@/lib/schemas/lists';
import { listSavedGames } from '@/lib/server/arcade/list-saved-games';

export const metadata = { title: 'Arcade' };

export default async function ArcadePage({ searchParams }: PageInput): Promise<ReactNode> {
  const actor = await pageActor('/arcade', 'player');
  const query = await pageQueryOf(pageQuery, searchParams);
  const saved = await orNotFound(listSavedGames(actor, { limit: 3, ...query }));
  return (
    <Page>
      <PageHeader
        title="Arcade"
        description="For the wait, or to break the ice. Scores here never count in a competition."
      />
      {saved.items.length > 0 && (
        <Section title="Carry on">
          <SavedGames games={saved.items} />
          <Pager nextCursor={saved.nextCursor} />
        </Section>
      )}
      <Section
        title="Games"
        actions={
          <LinkButton variant="secondary" size="sm" href="/decks">
            <Layers /> Word decks
          </LinkButton>
        }
      >
        <div className="grid-pairs grid gap-3 sm:grid-cols-3 sm:gap-4 xl:grid-cols-4">
          {GAME_IDS.map((game) => (
            <GameCard key={game} game={game} />
          ))}
        </div>
      </Section>
    </Page>
  );
}
