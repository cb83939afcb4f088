import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { StormView } from '@/lib/games/word-storm/rules';

/** A smaller difference from the server's clock is only the network, and following it would make words jump. */
const DRIFT_MS = 900;

/**
 * The storm's own time, anew for each frame while it runs. A slow answer never sets it back. One that follows
 * a refusal may, since the hosts may have paused the hunt and the server's clock with it.
 */
export function useStormClock(board: StormView, running: boolean, refused: boolean): number {
  const zero = useRef<number>(undefined);
  const [frameMs, setFrameMs] = useState<number>();

  const follow = useEffectEvent(({ elapsedMs, running: runs }: StormView) => {
    const told = performance.now() - elapsedMs;
    const behindMs = (zero.current ?? Infinity) - told;
    if (!runs) zero.current = undefined;
    else if ((refused ? Math.abs(behindMs) : behindMs) > DRIFT_MS) zero.current = told;
  });
  useEffect(() => {
    follow(board);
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
