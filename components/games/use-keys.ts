import { use, useEffectEvent, useLayoutEffect } from 'react';
import type { Direction } from '@/lib/games/grid';
import { TableContext } from './table-context';

const ARROWS: Record<string, Direction> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

interface KeyHandlers {
  arrow?: (direction: Direction) => void;
  /** By the key's name in lower case, such as `u`, `7` or `backspace`. */
  keys?: Record<string, () => void>;
}

/** Hears keys wherever the focus is, but not in a field, under another dialog, or once the game is over. */
export function useKeys({ arrow, keys }: KeyHandlers): void {
  const { element, outcome } = use(TableContext);

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const topDialog = [...document.querySelectorAll('dialog[open]')].at(-1);
    const covered = topDialog && !topDialog.contains(element?.current ?? null);
    const typing = event.target instanceof HTMLInputElement && event.target.type !== 'file';
    if (outcome || covered || typing || event.ctrlKey || event.metaKey || event.altKey) return;
    const direction = ARROWS[event.key];
    const handle = direction && arrow ? () => arrow(direction) : keys?.[event.key.toLowerCase()];
    if (!handle) return;
    event.preventDefault();
    handle();
  });

  // Before the board is painted, so that the first key counts.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);
}
