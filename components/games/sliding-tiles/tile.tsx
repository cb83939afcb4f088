import clsx from 'clsx';
import type { ReactNode } from 'react';
import { cellBox } from '@/components/games/cell-box';
import { columnOf, rowOf } from '@/lib/games/grid';

interface TileProps {
  /** The cell where it belongs, and the one where it is. */
  home: number;
  cell: number;
  size: number;
  pictureUrl?: string;
  solved: boolean;
  onSlide: () => void;
}

export function Tile({ home, cell, size, pictureUrl, solved, onSlide }: TileProps): ReactNode {
  return (
    <button
      type="button"
      aria-label={`Tile ${home + 1}, row ${rowOf(cell, size) + 1}, column ${columnOf(cell, size) + 1}`}
      onClick={onSlide}
      style={cellBox(cell, size)}
      className="rounded-2xl p-[3px] -outline-offset-1 transition-[translate] duration-120 ease-out select-none"
    >
      <span
        style={{ fontSize: `${42 / size}cqw`, animationDelay: `${(home * 250) / size ** 2}ms` }}
        className={clsx(
          'font-display relative grid size-full place-items-center overflow-hidden rounded-2xl font-extrabold shadow-[inset_0_-5px_0_rgb(0_0_0/0.18)] transition-colors',
          cell === home ? 'bg-brand text-on-brand' : 'bg-surface text-ink',
          solved && 'animate-cheer',
        )}
      >
        {pictureUrl && (
          <img
            src={pictureUrl}
            alt=""
            draggable={false}
            className="absolute max-w-none object-cover"
            style={{
              width: `${100 * size}%`,
              height: `${100 * size}%`,
              left: `${-100 * columnOf(home, size)}%`,
              top: `${-100 * rowOf(home, size)}%`,
            }}
          />
        )}
        <span
          className={clsx(
            pictureUrl && 'absolute top-1 left-1 min-w-5 rounded-full bg-black/75 px-1 text-xs/5 text-white',
          )}
        >
          {home + 1}
        </span>
      </span>
    </button>
  );
}
