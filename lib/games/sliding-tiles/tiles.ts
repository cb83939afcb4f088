import { indexes, shuffled } from '@/lib/games/chance';
import { columnOf, rowOf, stepsBetween } from '@/lib/games/grid';
import type { Random } from '@/lib/rules/random';

export const GAP = 0;

export interface Position {
  /** The tile in each cell. Tile 1 belongs in cell 0. */
  tiles: number[];
  moves: number;
}

/** Nothing in this game is secret, so the browser holds the same state and need not wait to slide. */
export interface TilesState extends Position {
  size: number;
  par: number;
  undosLeft: number;
  /** As many earlier positions as can still be returned to. */
  history: Position[];
}

export type TilesMove = { type: 'slide'; tile: number } | { type: 'undo' };

export function isSolved(tiles: readonly number[]): boolean {
  return tiles.every((tile, cell) => tile === GAP || tile === cell + 1);
}

/** A slide swaps two cells and moves the gap one step, so these two parities always change together. */
function isSolvable(tiles: readonly number[], size: number): boolean {
  const order = tiles.map((tile) => (tile === GAP ? tiles.length : tile));
  const inversions = order.flatMap((tile, cell) => order.slice(cell).filter((later) => later < tile)).length;
  return inversions % 2 === stepsBetween(tiles.indexOf(GAP), tiles.length - 1, size) % 2;
}

/** Deals only boards that are far from solved, so that luck cannot top a scoreboard. */
export function dealTiles(size: number, random: Random): number[] {
  for (;;) {
    const tiles = shuffled(indexes(size * size), random);
    const stepsFromHome = tiles.reduce(
      (sum, tile, cell) => sum + (tile === GAP ? 0 : stepsBetween(cell, tile - 1, size)),
      0,
    );
    if (stepsFromHome >= size ** 3 / 2 && isSolvable(tiles, size)) return tiles;
  }
}

function slide(state: TilesState, tile: number): TilesState | undefined {
  const { size, moves, undosLeft } = state;
  const [from, gap] = [state.tiles.indexOf(tile), state.tiles.indexOf(GAP)];
  const inRow = rowOf(from, size) === rowOf(gap, size);
  if (from < 0 || from === gap || !(inRow || columnOf(from, size) === columnOf(gap, size))) return undefined;

  const step = Math.sign(from - gap) * (inRow ? 1 : size);
  const tiles = state.tiles.with(from, GAP);
  for (let cell = gap; cell !== from; cell += step) tiles[cell] = state.tiles[cell + step] ?? GAP;
  const history = undosLeft > 0 ? [...state.history, { tiles: state.tiles, moves }].slice(-undosLeft) : [];
  return { ...state, tiles, history, moves: moves + stepsBetween(from, gap, size) };
}

/** The next state, unless the move is not allowed. */
export function moveTiles(state: TilesState, move: TilesMove): TilesState | undefined {
  if (move.type === 'slide') return slide(state, move.tile);
  const earlier = state.history.at(-1);
  return (
    earlier && { ...state, ...earlier, undosLeft: state.undosLeft - 1, history: state.history.slice(0, -1) }
  );
}
