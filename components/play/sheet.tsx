import clsx from 'clsx';
import { type ReactNode, type Ref, useRef, useState } from 'react';

interface SheetProps {
  /** With the map hidden, the sheet takes its room. */
  tall: boolean;
  /** A folded sheet unfolds when this changes, so that no new clue goes unseen. */
  subject: string;
  /** For `useCover`. */
  ref?: Ref<HTMLElement>;
  children: ReactNode;
}

const SWIPE_PX = 24;

/** At the bottom on a phone, where its handle folds it down to the title and the button. At the left on a laptop. */
export function Sheet({ tall, subject, ref, children }: SheetProps): ReactNode {
  const touchY = useRef(0);
  const [foldedOn, setFoldedOn] = useState<string>();
  const folded = foldedOn === subject && !tall;
  const fold = (down: boolean): void => setFoldedOn(down ? subject : undefined);

  return (
    <section
      ref={ref}
      aria-label="Your hunt"
      data-folded={folded || undefined}
      className={clsx(
        'group bg-surface shadow-float pointer-events-auto flex min-h-0 flex-col rounded-t-3xl border pb-[max(1rem,env(safe-area-inset-bottom))] max-sm:mt-auto sm:mb-3 sm:rounded-3xl sm:pt-4',
        tall ? 'flex-1 pt-4' : 'max-sm:not-has-data-outranks-map:max-h-[max(66dvh,24.5rem)]',
      )}
    >
      {!tall && (
        <button
          type="button"
          aria-label="Details"
          aria-expanded={!folded}
          onClick={() => fold(!folded)}
          onTouchStart={({ touches }) => (touchY.current = touches[0]?.clientY ?? 0)}
          onTouchEnd={({ changedTouches }) => {
            const moved = (changedTouches[0]?.clientY ?? 0) - touchY.current;
            if (Math.abs(moved) > SWIPE_PX) fold(moved > 0);
          }}
          className="mx-auto -mt-5 grid h-11 w-32 shrink-0 touch-none items-end justify-center rounded-xl pb-2 sm:hidden"
        >
          <span className="bg-line-strong h-1.5 w-11 rounded-full" />
        </button>
      )}
      {children}
    </section>
  );
}
