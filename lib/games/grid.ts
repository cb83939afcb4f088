export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** Cells of a square board are numbered from 0, row by row. */
export const rowOf = (cell: number, size: number): number => Math.floor(cell / size);
export const columnOf = (cell: number, size: number): number => cell % size;

/** The next cell that way, unless the board ends there. */
export function neighbour(cell: number, direction: Direction, size: number): number | undefined {
  switch (direction) {
    case 'up':
      return cell >= size ? cell - size : undefined;
    case 'down':
      return cell < size * (size - 1) ? cell + size : undefined;
    case 'left':
      return columnOf(cell, size) > 0 ? cell - 1 : undefined;
    case 'right':
      return columnOf(cell, size) < size - 1 ? cell + 1 : undefined;
  }
}

export function stepsBetween(from: number, to: number, size: number): number {
  return Math.abs(rowOf(from, size) - rowOf(to, size)) + Math.abs(columnOf(from, size) - columnOf(to, size));
}
