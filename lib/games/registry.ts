import { z } from 'zod';
import type { GameId } from './catalog';
import type { Game } from './contract';
import { digitDilemma, digitDilemmaSettings } from './digit-dilemma/rules';
import { ghostHunt, ghostHuntSettings } from './ghost-hunt/rules';
import { groupGuess, groupGuessSettings } from './group-guess/rules';
import { memoryMatch, memoryMatchSettings } from './memory-match/rules';
import { questionTask } from './question/rules';
import { slidingTiles, slidingTilesSettings } from './sliding-tiles/rules';
import { sudoku, sudokuSettings } from './sudoku/rules';
import { wordStorm, wordStormSettings } from './word-storm/rules';

/** A question keeps the same contract as a game, but is asked only at stops. */
export type RulesId = GameId | 'question';

export const RULES: Record<RulesId, Game<unknown, unknown, unknown, object>> = {
  'digit-dilemma': digitDilemma,
  'group-guess': groupGuess,
  'sliding-tiles': slidingTiles,
  sudoku,
  'ghost-hunt': ghostHunt,
  'memory-match': memoryMatch,
  'word-storm': wordStorm,
  question: questionTask,
};

export const gameSettings = z.discriminatedUnion('game', [
  digitDilemmaSettings,
  groupGuessSettings,
  slidingTilesSettings,
  sudokuSettings,
  ghostHuntSettings,
  memoryMatchSettings,
  wordStormSettings,
]);
export type GameSettings = z.infer<typeof gameSettings>;
