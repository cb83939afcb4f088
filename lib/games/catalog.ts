import { formatCount } from '@/lib/rules/format';
import type { GameInfo } from './contract';
import { digitDilemmaInfo } from './digit-dilemma/info';
import { ghostHuntInfo } from './ghost-hunt/info';
import { groupGuessInfo } from './group-guess/info';
import { memoryMatchInfo } from './memory-match/info';
import { slidingTilesInfo } from './sliding-tiles/info';
import { sudokuInfo } from './sudoku/info';
import { wordStormInfo } from './word-storm/info';

/** Every game, in the arcade's order. The other registries fail to compile until they list the same ones. */
export const CATALOG = {
  'digit-dilemma': digitDilemmaInfo,
  'group-guess': groupGuessInfo,
  'sliding-tiles': slidingTilesInfo,
  sudoku: sudokuInfo,
  'ghost-hunt': ghostHuntInfo,
  'memory-match': memoryMatchInfo,
  'word-storm': wordStormInfo,
} satisfies Record<string, GameInfo>;

export type GameId = keyof typeof CATALOG;
export const GAME_IDS = Object.keys(CATALOG) as GameId[];

/** Stands for the level on a scoreboard that ranks across levels. */
export const ALL_LEVELS = 'all';

export function isGameId(text: string): text is GameId {
  return Object.hasOwn(CATALOG, text);
}

/** The levels that have a scoreboard. */
export function scoreboardLevels(game: GameId): string[] {
  const { levels, ranksAcrossLevels } = CATALOG[game];
  return [...levels.map(({ id }) => id), ...(ranksAcrossLevels ? [ALL_LEVELS] : [])];
}

export function levelLabel(game: GameId, level: string): string {
  return CATALOG[game].levels.find(({ id }) => id === level)?.label ?? 'All levels';
}

export function scoreText(game: GameId, score: number): string {
  const [one, many] = CATALOG[game].unit;
  return formatCount(score, one, many);
}
