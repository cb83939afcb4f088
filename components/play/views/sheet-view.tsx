import clsx from 'clsx';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { inOwnTask } from '@/lib/client/own-task';
import { useHydrated } from '@/lib/client/use-hydrated';

interface SheetViewProps {
  eyebrow?: ReactNode;
  title: ReactNode;
  /** Beside the title, such as the time left. */
  aside?: ReactNode;
  /** A thin strip under the title. */
  progress?: ReactNode;
  /** The one large button, and any small ones. They stay in reach while the rest scrolls; on a short or cramped screen, only the large one. */
  actions?: ReactNode;
  children?: ReactNode;
}

/** One state of the sheet. Its heading takes the focus, so that a screen reader reads each change and Tab goes on from it. */
export function SheetView({ eyebrow, title, aside, progress, actions, children }: SheetViewProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => inOwnTask(() => heading.current?.focus({ preventScroll: true })), []);
  // The state that the page arrives in is no change, and the phone is busy starting up.
  const [isChange] = useState(useHydrated());

  return (
    <div
      className={clsx(
        'short:overflow-y-auto short:scroll-pb-16 cramped:overflow-y-auto cramped:scroll-pb-24 flex min-h-0 flex-1 flex-col gap-2',
        isChange && 'animate-rise',
      )}
    >
      <div className="cramped:flex-wrap flex items-center justify-between gap-x-3 px-4">
        <div className="min-w-0">
          {eyebrow && <p className="eyebrow text-brand truncate">{eyebrow}</p>}
          <h2
            ref={heading}
            tabIndex={-1}
            className="cramped:text-lg text-2xl leading-tight font-extrabold outline-none"
          >
            {title}
          </h2>
        </div>
        {aside}
      </div>
      {progress}
      <div
        role="group"
        aria-label="Details"
        tabIndex={0}
        className="short:flex-none short:overscroll-auto cramped:flex-none cramped:overscroll-auto -mb-2 flex min-h-0 flex-1 flex-col gap-2.5 overflow-y-auto overscroll-contain mask-t-from-[calc(100%-0.25rem)] mask-b-from-[calc(100%-0.875rem)] px-4 pt-1 pb-3.5 -outline-offset-3 *:shrink-0 max-sm:group-data-folded:hidden"
      >
        {children}
      </div>
      {actions && (
        <div className="cramped:contents cramped:*:mx-4 cramped:*:shrink-0 cramped:*:data-[size=lg]:sticky cramped:*:data-[size=lg]:bottom-1.5 short:contents short:*:mx-4 short:*:shrink-0 short:*:data-[size=lg]:sticky short:*:data-[size=lg]:bottom-1.5 flex flex-col gap-1.5 px-4">
          {actions}
        </div>
      )}
    </div>
  );
}
