import type { ReactNode } from 'react';
import { GameArt } from '@/components/games/game-art';
import { LinkCard } from '@/components/ui/card';
import { CATALOG, type GameId } from '@/lib/games/catalog';

export function GameCard({ game }: { game: GameId }): ReactNode {
  const { title, tagline } = CATALOG[game];
  return (
    <LinkCard href={`/arcade/${game}`} className="overflow-hidden p-0">
      <GameArt game={game} className="w-full" />
      <div className="p-3 sm:p-4">
        <h3 className="text-lg leading-tight sm:text-xl">{title}</h3>
        <p className="text-muted mt-0.5 text-sm">{tagline}</p>
      </div>
    </LinkCard>
  );
}
