import { type ComponentProps, useRef } from 'react';
import type { Direction } from '@/lib/games/grid';

/** Further than a finger may drift within a tap. */
const SWIPE_PX = 24;

/** Chrome takes a quick swipe for a fling even where nothing scrolls, and spends the next tap on stopping it. */
function preventFlings(board: HTMLElement | null): void {
  board?.addEventListener(
    'touchmove',
    (event) => getComputedStyle(board).touchAction === 'none' && event.preventDefault(),
    { passive: false },
  );
}

/** Props for an element that has `touch-none`. A swipe counts as soon as it is long enough. */
export function useSwipe(onSwipe: (direction: Direction) => void): ComponentProps<'div'> {
  const start = useRef<{ x: number; y: number }>(undefined);
  return {
    ref: preventFlings,
    onPointerDown({ clientX, clientY, pointerType }) {
      start.current = pointerType === 'mouse' ? undefined : { x: clientX, y: clientY };
    },
    onPointerMove({ clientX, clientY, buttons }) {
      if (!start.current || buttons === 0) return;
      const [across, down] = [clientX - start.current.x, clientY - start.current.y];
      if (Math.hypot(across, down) < SWIPE_PX) return;
      start.current = undefined;
      if (Math.abs(across) > Math.abs(down)) onSwipe(across > 0 ? 'right' : 'left');
      else onSwipe(down > 0 ? 'down' : 'up');
    },
  };
}
