import { indexes, shuffled } from '@/lib/games/chance';
import type { Random } from '@/lib/rules/random';
import { arePeers, CELLS, DIGITS, EMPTY } from './cells';

const PEERS = indexes(CELLS).map((cell) =>
  indexes(CELLS).filter((other) => other !== cell && arePeers(cell, other)),
);

/** The digits in each set, where bit N of a set stands for the digit N. */
const DIGITS_NOT_IN = indexes(1 << 10).map((set) => DIGITS.filter((digit) => !(set & (1 << digit))));

function candidates(grid: readonly number[], cell: number): readonly number[] {
  let seen = 0;
  for (const peer of PEERS[cell] ?? []) seen |= 1 << (grid[peer] ?? EMPTY);
  return DIGITS_NOT_IN[seen] ?? [];
}

/** Fills the grid in place if it can be done, always trying the cell with the fewest candidates. */
function fill(grid: number[], order = (digits: readonly number[]) => digits): boolean {
  let tightest = -1;
  let options: readonly number[] = [];
  for (let cell = 0; cell < CELLS; cell++) {
    if (grid[cell] !== EMPTY) continue;
    const digits = candidates(grid, cell);
    if (tightest < 0 || digits.length < options.length) [tightest, options] = [cell, digits];
    if (digits.length <= 1) break;
  }
  if (tightest < 0) return true;
  for (const digit of order(options)) {
    grid[tightest] = digit;
    if (fill(grid, order)) return true;
  }
  grid[tightest] = EMPTY;
  return false;
}

/** A puzzle with one solution keeps it without this cell, unless some other digit would fit there. */
function isNeeded(puzzle: readonly number[], cell: number): boolean {
  return candidates(puzzle, cell).some((digit) => digit !== puzzle[cell] && fill(puzzle.with(cell, digit)));
}

export function generateSudoku(givens: number, random: Random): { puzzle: number[]; solution: number[] } {
  for (;;) {
    const solution = indexes(CELLS).fill(EMPTY);
    fill(solution, (digits) => shuffled(digits, random));
    const puzzle = [...solution];
    let left = CELLS;
    for (const cell of shuffled(indexes(CELLS), random)) {
      if (isNeeded(puzzle, cell)) continue;
      puzzle[cell] = EMPTY;
      if (--left === givens) return { puzzle, solution };
    }
  }
}
