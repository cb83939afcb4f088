import { CATALOG, type GameId } from '@/lib/games/catalog';
import type { DeckChoice } from '@/lib/games/decks/deck';
import type { GameSettings } from '@/lib/games/registry';

/** What a form starts from: the first level, unless `level` is one of the game's. */
export function firstSettings(game: GameId, level?: string, deck: DeckChoice = 'campus-life'): GameSettings {
  const { levels, usesDeck } = CATALOG[game];
  const { id } = levels.find((each) => each.id === level) ?? levels[0];
  return { game, level: id, ...(usesDeck && { deck }) } as GameSettings;
}
