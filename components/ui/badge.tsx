import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { type Tone, TONES } from './tone';

interface BadgeProps extends ComponentProps<'span'> {
  tone?: Tone;
  /** Adds a pulsing dot. */
  live?: boolean;
}

export function Badge({ tone = 'neutral', live, className, children, ...rest }: BadgeProps): ReactNode {
  return (
    <span
      className={clsx(
        'inline-flex w-fit shrink-0 items-center gap-1.5 rounded-full px-2.5 py-1 font-sans text-xs font-bold tracking-normal [&>svg]:size-3.5',
        TONES[tone],
        className,
      )}
      {...rest}
    >
      {live && (
        <span className="size-2 animate-pulse rounded-full bg-current [animation-iteration-count:2]" />
      )}
      {children}
    </span>
  );
}
