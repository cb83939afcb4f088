import type { ReactNode } from 'react';
import { CATALOG, type GameId } from '@/lib/games/catalog';

export function GameHelp({ game }: { game: GameId }): ReactNode {
  return (
    <ul className="marker:text-brand list-disc space-y-2 pl-5">
      {CATALOG[game].help.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}
