import type { ReactNode } from 'react';

export function Spinner(): ReactNode {
  return (
    <span
      aria-hidden
      className="inline-block size-[1.1em] shrink-0 animate-spin rounded-full border-[2.5px] border-current border-r-transparent"
    />
  );
}
