import { columnOf, rowOf } from '@/lib/games/grid';

export const SIZE = 9;
export const CELLS = SIZE * SIZE;
export const EMPTY = 0;
export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

function boxOf(cell: number): number {
  return 3 * Math.floor(rowOf(cell, SIZE) / 3) + Math.floor(columnOf(cell, SIZE) / 3);
}

/** Whether two cells share a row, a column or a box. */
export function arePeers(first: number, second: number): boolean {
  return (
    rowOf(first, SIZE) === rowOf(second, SIZE) ||
    columnOf(first, SIZE) === columnOf(second, SIZE) ||
    boxOf(first) === boxOf(second)
  );
}
