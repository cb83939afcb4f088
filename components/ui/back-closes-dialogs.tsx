'use client';

import { useBackClosesDialogs } from '@/lib/client/use-back-closes';

/** Without it, a swipe back from a dialog leaves the page, and loses what was typed there. */
export function BackClosesDialogs(): null {
  useBackClosesDialogs();
  return null;
}
