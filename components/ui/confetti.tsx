import clsx from 'clsx';
import type { CSSProperties, ReactNode } from 'react';

const COLOURS = ['bg-brand', 'bg-accent', 'bg-gold', 'bg-info', 'bg-danger'];

// Scattered by arithmetic rather than chance, so that server and browser draw the same.
const PIECES = Array.from({ length: 56 }, (_, index) => ({
  left: `${(index * 37) % 100}%`,
  animationDelay: `${(index * 53) % 600}ms`,
  animationDuration: `${1700 + ((index * 211) % 1300)}ms`,
  '--drift': `${((index * 71) % 160) - 80}px`,
  '--spin': `${360 + ((index * 97) % 720)}deg`,
})) satisfies CSSProperties[];

/** Falls once when it mounts. Change its `key` to throw it again. */
export function Confetti(): ReactNode {
  return (
    <div
      aria-hidden
      className="pointer-events-none fixed inset-0 z-50 overflow-hidden motion-reduce:hidden print:hidden"
    >
      {PIECES.map((style, index) => (
        <span
          key={index}
          style={style}
          className={clsx(
            'animate-confetti absolute -top-5 w-2.5',
            index % 3 ? 'h-4 rounded-xs' : 'h-2.5 rounded-full',
            COLOURS[index % COLOURS.length],
          )}
        />
      ))}
    </div>
  );
}
