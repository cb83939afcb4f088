import { useEffect, useState } from 'react';
import { SECOND_MS } from '@/lib/rules/time';
import { readPreference, writePreference } from './preferences';

/** A difference smaller than this is the network's delay, not a clock that was changed. */
const JUMP_MS = 3 * SECOND_MS;

/** The server's clock less the phone's. It is remembered, so that it holds after a reload with no signal. */
let offsetMs: number | undefined;
let lastReading: { wall: number; steady: number } | undefined;
let mayHaveSlept = false;

if (typeof window !== 'undefined') {
  const stored = readPreference('clock-offset');
  if (stored) offsetMs = Number(stored);
  document.addEventListener('visibilitychange', () => (mayHaveSlept = true));
}

function setOffset(ms: number): void {
  offsetMs = ms;
  writePreference('clock-offset', String(Math.round(ms)));
}

/** The phone's clock, after making up for any change to it. The steady clock stops in sleep, so it can only tell so much. */
function readWallClock(): number {
  const reading = { wall: Date.now(), steady: performance.now() };
  if (lastReading && offsetMs !== undefined) {
    const jump = reading.wall - lastReading.wall - (reading.steady - lastReading.steady);
    if (jump < -JUMP_MS || (jump > JUMP_MS && !mayHaveSlept)) setOffset(offsetMs - jump);
  }
  lastReading = reading;
  mayHaveSlept = document.hidden;
  return reading.wall;
}

/** Takes the `serverTime` of an answer or event that has just arrived. The least delayed one wins. */
export function syncClock(serverTime: string): void {
  const sample = Date.parse(serverTime) - readWallClock();
  if (offsetMs === undefined || sample > offsetMs || offsetMs - sample > JUMP_MS) setOffset(sample);
}

/** The server's time in milliseconds, whatever the phone's clock says. */
export function serverNow(): number {
  const wall = readWallClock();
  return wall + (offsetMs ?? 0);
}

/** `serverNow()`, ticking. `renderedAt` is the server's time when it made the page, which may be a stored one. */
export function useServerNow(renderedAt: string, everyMs = SECOND_MS): number {
  const [now, setNow] = useState(() => Date.parse(renderedAt));
  useEffect(() => {
    if (offsetMs === undefined) syncClock(renderedAt);
    const tick = (): void => setNow(serverNow());
    const timer = setInterval(tick, everyMs);
    tick();
    return () => clearInterval(timer);
  }, [renderedAt, everyMs]);
  return now;
}
