'use client';

import { type ReactNode, useEffect, useRef, useState } from 'react';
import { prefersReducedMotion } from '@/lib/client/reduced-motion';
import { formatNumber } from '@/lib/rules/format';

const DURATION_MS = 900;

/** Counts to each new value, and on mounting too if `from` is given. */
export function CountUp({ value, from = value }: { value: number; from?: number }): ReactNode {
  const [shown, setShown] = useState(from);
  const latest = useRef(from);

  useEffect(() => {
    const [origin, startedAt] = [latest.current, performance.now()];
    let frame = requestAnimationFrame(function step() {
      const share = prefersReducedMotion() ? 1 : Math.min(1, (performance.now() - startedAt) / DURATION_MS);
      latest.current = Math.round(origin + (value - origin) * (1 - (1 - share) ** 3));
      setShown(latest.current);
      if (latest.current !== value) frame = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(frame);
  }, [value]);

  // Inside a live region, busy holds the announcement back until the last number.
  return (
    <span aria-busy={shown !== value} className="tabular-nums">
      {formatNumber(shown)}
    </span>
  );
}
