import { useEffect, useRef } from 'react';
import { playSound, type Sound } from '@/lib/client/sound';

/** Plays a cue each time a count goes up, whoever's move raised it. */
export function useSoundOnRise(count: number, sound: Sound): void {
  const last = useRef(count);
  useEffect(() => {
    if (count > last.current) playSound(sound);
    last.current = count;
  }, [count, sound]);
}
