import type { GameId } from '@/lib/games/catalog';
import type { GameSettings } from '@/lib/games/registry';

export interface OptionsProps<Id extends GameId> {
  /** The API's path to the settings. */
  name: string;
  value: Extract<GameSettings, { game: Id }>;
  onChange: (settings: GameSettings) => void;
}
