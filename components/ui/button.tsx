'use client';

import clsx from 'clsx';
import Link from 'next/link';
import type { ComponentProps, ReactNode } from 'react';
import { useHydrated } from '@/lib/client/use-hydrated';
import { Spinner } from './spinner';

export interface ButtonLook {
  variant?: 'primary' | 'accent' | 'secondary' | 'ghost' | 'danger';
  /** Every size is a 44 px target. `icon` is square and needs an `aria-label`. */
  size?: 'sm' | 'md' | 'lg' | 'icon';
}

export interface ButtonProps extends ButtonLook, ComponentProps<'button'> {
  busy?: boolean;
}

export function Button({
  variant = 'primary',
  size = 'md',
  busy = false,
  disabled = false,
  className,
  onClick,
  children,
  ...rest
}: ButtonProps): ReactNode {
  // Until then a tap would be lost, or would post the form as a page load.
  const hydrated = useHydrated();
  return (
    <button
      type="button"
      data-variant={variant}
      data-size={size}
      data-off={disabled || undefined}
      disabled={disabled || !hydrated}
      // Not `disabled`, which would drop the keyboard's focus.
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      className={clsx('button', busy && '[&>svg]:hidden', className)}
      {...rest}
    >
      {busy && <Spinner />}
      {children}
    </button>
  );
}

interface LinkButtonProps extends ButtonLook, ComponentProps<'a'> {
  href: string;
}

/** With `download`, or to an API address, it is a plain link that the router leaves alone. */
export function LinkButton({
  variant = 'primary',
  size = 'md',
  className,
  ...rest
}: LinkButtonProps): ReactNode {
  const link = { 'data-variant': variant, 'data-size': size, className: clsx('button', className), ...rest };
  // Every page is dynamic, so a prefetch would cost the server a request and save the user nothing.
  return rest.download || rest.href.startsWith('/api/') ? (
    <a {...link} />
  ) : (
    <Link prefetch={false} {...link} />
  );
}
