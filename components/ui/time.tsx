'use client';

import { type ReactNode, useEffect, useState } from 'react';
import { formatRelative, formatTime, type TimeStyle } from '@/lib/rules/format';
import { MINUTE_MS } from '@/lib/rules/time';
import { useSchool } from './school';

/** In the campus time zone. Browsers word dates a little differently, so the server's wording stands. */
export function Time({ value, format }: { value: string; format?: TimeStyle }): ReactNode {
  return (
    <time dateTime={value} suppressHydrationWarning>
      {formatTime(value, useSchool().timeZone, format)}
    </time>
  );
}

/** "5 minutes ago", by the device's clock: not for a countdown that play depends on. */
export function RelativeTime({ value }: { value: string }): ReactNode {
  const { timeZone } = useSchool();
  const [now, setNow] = useState(() => Date.now());

  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), MINUTE_MS / 4);
    return () => clearInterval(timer);
  }, []);

  return (
    <time dateTime={value} title={formatTime(value, timeZone)} suppressHydrationWarning>
      {formatRelative(value, now)}
    </time>
  );
}
