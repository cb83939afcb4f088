'use client';

import { usePathname, useSearchParams } from 'next/navigation';
import { type ReactNode, useEffect, useState } from 'react';

/** Stands in for loading.tsx, under which a page could no longer answer 404 or redirect. */
export function NavigationProgress(): ReactNode {
  return <Bar key={`${usePathname()}?${useSearchParams()}`} />;
}

function Bar(): ReactNode {
  const [leaving, setLeaving] = useState(false);

  useEffect(() => {
    function notice({ target, defaultPrevented }: MouseEvent): void {
      const link = target instanceof Element ? target.closest('a') : null;
      // The router prevents the default of each click that it takes over.
      if (link && defaultPrevented)
        setLeaving(link.pathname + link.search !== location.pathname + location.search);
    }
    window.addEventListener('click', notice);
    return () => window.removeEventListener('click', notice);
  }, []);

  return (
    leaving && (
      <div
        aria-hidden
        onAnimationEnd={() => setLeaving(false)}
        className="bg-brand animate-creep fixed top-0 left-0 z-50 h-1 w-0 rounded-r-full"
      />
    )
  );
}
