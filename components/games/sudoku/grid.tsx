import clsx from 'clsx';
import { type ReactNode, useEffect, useRef } from 'react';
import { columnOf, rowOf } from '@/lib/games/grid';
import { arePeers, DIGITS, EMPTY, SIZE } from '@/lib/games/sudoku/cells';
import { isSettled, type ShownCell } from './shown-cells';

const DIGIT_LOOKS = {
  empty: '',
  given: 'font-bold',
  unjudged: 'opacity-70',
  right: 'animate-pop font-medium',
  hint: 'animate-pop underline decoration-dotted underline-offset-2',
  wrong: 'animate-shake font-bold line-through',
};

interface GridProps {
  cells: ShownCell[];
  notes: Record<number, number[]>;
  selected?: number;
  onSelect: (cell: number) => void;
}

export function SudokuGrid({ cells, notes, selected, onSelect }: GridProps): ReactNode {
  const grid = useRef<HTMLDivElement>(null);
  const selectedDigit = cells[selected ?? -1]?.digit || undefined;

  // The focus follows the arrow keys, so that a screen reader reads each cell.
  useEffect(() => {
    if (grid.current?.contains(document.activeElement))
      grid.current.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }, [selected]);

  function colours({ digit, kind }: ShownCell, cell: number): string {
    if (kind === 'wrong') return 'bg-danger-soft text-danger';
    if (digit === selectedDigit) return 'bg-gold text-on-accent';
    const background = selected !== undefined && arePeers(cell, selected) ? 'bg-brand-soft' : 'bg-surface';
    return clsx(background, kind === 'given' ? 'text-ink' : 'text-brand');
  }

  /** A note goes once its digit is placed in the same row, column or box. */
  const notesAt = (cell: number): number[] =>
    (notes[cell] ?? []).filter(
      (digit) => !cells.some((other, at) => other.digit === digit && isSettled(other) && arePeers(at, cell)),
    );

  return (
    <div
      ref={grid}
      role="group"
      aria-label="Sudoku grid"
      // On an upright phone it reaches past the padding around it, to a dialog's own border.
      className="border-line-strong short:max-w-73 pointer-coarse:max-[28rem]:not-short:max-w-none @container grid w-full max-w-[max(25rem,50dvh)] grid-cols-9 self-center overflow-hidden rounded-xl border-2 pointer-coarse:max-[28rem]:w-[calc(100vw-2px)] pointer-coarse:max-[28rem]:rounded-none"
    >
      {cells.map((shown, cell) => {
        const { digit, kind } = shown;
        const [row, column, noted] = [rowOf(cell, SIZE), columnOf(cell, SIZE), notesAt(cell)];
        const content = digit === EMPTY ? ['empty', ...noted].join(', note ') : `${digit}, ${kind}`;
        return (
          <button
            key={cell}
            type="button"
            aria-label={`Row ${row + 1}, column ${column + 1}: ${content}`}
            aria-current={cell === selected}
            data-equal={digit === selectedDigit || undefined}
            tabIndex={cell === selected ? 0 : -1}
            onClick={() => onSelect(cell)}
            className={clsx(
              'font-display grid aspect-square touch-manipulation place-items-center overflow-hidden text-[6.5cqw] leading-none -outline-offset-3 transition-colors duration-100 select-none',
              colours(shown, cell),
              column > 0 && (column % 3 ? 'border-l' : 'border-l-line-strong border-l-2'),
              row > 0 && (row % 3 ? 'border-t' : 'border-t-line-strong border-t-2'),
              cell === selected && 'outline-brand outline-3',
            )}
          >
            {digit === EMPTY ? (
              noted.length > 0 && (
                <span className="text-muted grid size-full grid-cols-3 grid-rows-3 place-items-center text-[2.8cqw] font-semibold">
                  {DIGITS.map((each) => (
                    <span key={each}>{noted.includes(each) && each}</span>
                  ))}
                </span>
              )
            ) : (
              <span key={digit} className={DIGIT_LOOKS[kind]}>
                {digit}
              </span>
            )}
          </button>
        );
      })}
    </div>
  );
}
