'use client';

import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ComponentProps, ReactNode } from 'react';
import { isInSection } from './sections';

/** Sets `aria-current` anywhere in its section, for styles to follow. Never prefetches: every page is dynamic. */
export function NavLink(props: ComponentProps<'a'> & { href: string }): ReactNode {
  const isCurrent = isInSection(usePathname(), props.href);
  return <Link prefetch={false} aria-current={isCurrent ? 'page' : undefined} {...props} />;
}
