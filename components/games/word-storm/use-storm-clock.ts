import { useEffect, useRef, useState } from 'react';
import type { StormView } from '@/lib/games/word-storm/rules';

/** A smaller difference from the server's clock is only the network, and following it would make words jump. */
const DRIFT_MS = 900;

/** The storm's own time, anew for each frame while it runs. */
export function useStormClock(board: StormView, running: boolean): number {
  const zero = useRef<number>(undefined);
  const [frameMs, setFrameMs] = useState<number>();

  useEffect(() => {
    const told = performance.now() - board.elapsedMs;
    if (!board.running) zero.current = undefined;
    else if (Math.abs(told - (zero.current ?? Infinity)) > DRIFT_MS) zero.current = told;
  }, [board]);

  useEffect(() => {
    if (!running) return;
    let frame = requestAnimationFrame(function step() {
      if (zero.current !== undefined) setFrameMs(Math.round(performance.now() - zero.current));
      frame = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(frame);
  }, [running]);

  return board.running ? (frameMs ?? board.elapsedMs) : board.elapsedMs;
}
