'use client';

import type { ReactNode } from 'react';
import { useAction, type Work } from '@/lib/client/use-action';
import { Alert } from './alert';
import { Button } from './button';
import { Dialog, DialogActions } from './dialog';

export interface Confirmation {
  title: string;
  /** What will be lost. */
  body: ReactNode;
  /** The confirming button's words, such as "Delete team". */
  action: string;
  /** For a step that destroys nothing, and so needs no red button. */
  harmless?: boolean;
}

interface ConfirmDialogProps extends Confirmation {
  open: boolean;
  onClose: () => void;
  /** The dialog closes when this succeeds, and shows why when it fails. */
  onConfirm: Work;
}

export function ConfirmDialog({ open, title, ...question }: ConfirmDialogProps): ReactNode {
  return (
    <Dialog open={open} onClose={question.onClose} title={title}>
      <Question {...question} />
    </Dialog>
  );
}

/** Mounted afresh each time, so that an earlier failure is not shown again. */
function Question({
  onClose,
  onConfirm,
  body,
  action,
  harmless,
}: Omit<ConfirmDialogProps, 'open' | 'title'>): ReactNode {
  const { run, busy, error } = useAction({ inline: true });

  async function confirm(): Promise<void> {
    if (await run(onConfirm)) onClose();
  }

  return (
    <div className="flex flex-col gap-4">
      <div className="text-muted">{body}</div>
      {error && <Alert tone="danger">{error.message}</Alert>}
      <DialogActions>
        <Button variant="secondary" onClick={onClose}>
          Go back
        </Button>
        <Button variant={harmless ? 'primary' : 'danger'} busy={busy} onClick={confirm}>
          {action}
        </Button>
      </DialogActions>
    </div>
  );
}
