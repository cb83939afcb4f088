import type { CSSProperties } from 'react';
import { columnOf, rowOf } from '@/lib/games/grid';

export function cellOffset(cell: number, size: number): string {
  return `${100 * columnOf(cell, size)}% ${100 * rowOf(cell, size)}%`;
}

/** Puts a piece on a square board by `translate`, so that a change of cell can be animated. */
export function cellBox(cell: number, size: number): CSSProperties {
  const side = `${100 / size}%`;
  return {
    position: 'absolute',
    top: 0,
    left: 0,
    width: side,
    height: side,
    translate: cellOffset(cell, size),
  };
}
