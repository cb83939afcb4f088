'use client';

import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ComponentProps, ReactNode } from 'react';

/** Sets `aria-current` anywhere in its section, for styles to follow. Never prefetches: every page is dynamic. */
export function NavLink(props: ComponentProps<'a'> & { href: string }): ReactNode {
  const isCurrent = `${usePathname()}/`.startsWith(`${props.href}/`);
  return <Link prefetch={false} aria-current={isCurrent ? 'page' : undefined} {...props} />;
}
