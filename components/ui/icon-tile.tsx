import clsx from 'clsx';
import type { ReactNode } from 'react';
import { type Tone, TONES } from './tone';

/** An icon or a number on a tilted sticker, to lead a card or a row. */
export function IconTile({ tone = 'brand', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <span
      className={clsx(
        'font-display grid size-11 shrink-0 -rotate-3 place-items-center rounded-xl text-lg font-extrabold',
        TONES[tone],
      )}
    >
      {children}
    </span>
  );
}
