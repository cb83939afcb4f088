'use client';

import clsx from 'clsx';
import { X } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { createPortal } from 'react-dom';
import { useHydrated } from '@/lib/client/use-hydrated';
import { Button } from './button';

interface DialogProps {
  open: boolean;
  onClose: () => void;
  title: ReactNode;
  wide?: boolean;
  /** For a long list: it takes all the height from the start, and its title and Close stay in view. */
  tall?: boolean;
  /** For content that comes late. The top stays put, so that nothing moves under a finger. */
  grows?: boolean;
  children: ReactNode;
}

/** A sheet from the bottom on a phone, a centred box on a laptop. Its children exist only while it is open. */
export function Dialog({ open, ...rest }: DialogProps): ReactNode {
  const hydrated = useHydrated();
  // A portal, since a dialog's form must not nest in the page's.
  return open && hydrated && createPortal(<OpenDialog {...rest} />, document.body);
}

function OpenDialog({ onClose, title, wide, tall, grows, children }: Omit<DialogProps, 'open'>): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('.control')?.focus();
    // Closing it before it is removed hands the focus back to whatever opened it.
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      onClose={(event) => {
        if (event.target === event.currentTarget && !event.currentTarget.open) onClose();
      }}
      className={clsx(
        'animate-rise bg-surface text-ink shadow-float mx-auto mt-auto max-h-[92dvh] w-full max-w-none overscroll-contain rounded-t-3xl border p-5 pb-(--dialog-foot) [--dialog-foot:max(1.25rem,env(safe-area-inset-bottom))] backdrop:bg-black/60 sm:my-auto sm:rounded-3xl sm:px-6 sm:pt-6 sm:[--dialog-foot:1.5rem]',
        wide ? 'sm:max-w-3xl' : 'sm:max-w-lg',
        tall && 'h-dvh pt-0 max-sm:px-3 sm:pt-0',
        grows && 'max-sm:h-dvh sm:mt-[4dvh]',
      )}
    >
      <div
        className={clsx(
          'mb-3 flex items-start justify-between gap-3',
          tall && 'bg-surface sticky top-0 z-20 -mx-3 mb-1! px-5 pt-4 pb-1 sm:px-3',
        )}
      >
        <h2 id={titleId} className="min-w-0 text-2xl">
          {title}
        </h2>
        <Button variant="ghost" size="icon" aria-label="Close" onClick={onClose} className="-mt-1.5 -mr-2">
          <X />
        </Button>
      </div>
      {children}
    </dialog>
  );
}

export function DialogActions({ children }: { children: ReactNode }): ReactNode {
  return <div className="flex flex-col-reverse gap-3 pt-1 sm:flex-row sm:justify-end">{children}</div>;
}
