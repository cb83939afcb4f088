'use client';

import { useRouter } from 'next/navigation';
import { useEffect, useTransition } from 'react';

const EVERY_MS = 3000;

/** Loads the page again and again while it shows. For a host's screen only: players are too many to poll. */
export function AutoRefresh(): null {
  const router = useRouter();
  const [loading, startLoading] = useTransition();
  useEffect(() => {
    if (loading) return;
    const timer = setInterval(() => {
      // A refresh that fails makes the router load the whole page, which offline is an error page.
      if (!document.hidden && navigator.onLine) startLoading(router.refresh);
    }, EVERY_MS);
    return () => clearInterval(timer);
  }, [loading, router]);
  return null;
}
