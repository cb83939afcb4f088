'use client';

import { type ReactNode, useState } from 'react';
import { api } from '@/lib/client/api';
import { type Outcome, useAction } from '@/lib/client/use-action';
import { Button, type ButtonProps } from './button';
import { type Confirmation, ConfirmDialog } from './confirm-dialog';

interface ActionButtonProps<Answer> extends Omit<ButtonProps, 'onClick' | 'busy'>, Outcome {
  path: string;
  method?: 'post' | 'put' | 'patch' | 'delete';
  body?: unknown;
  confirm?: Confirmation;
  onDone?: (answer: Answer) => void;
}

/** One call to the API, then a refresh. A server component can render it. */
export function ActionButton<Answer>({
  path,
  method = 'post',
  body,
  confirm,
  toast,
  goTo,
  refresh = true,
  onDone,
  ...button
}: ActionButtonProps<Answer>): ReactNode {
  const { run, busy } = useAction();
  const [asking, setAsking] = useState(false);

  async function call(): Promise<Outcome> {
    const answer = await api[method]<Answer>(path, body);
    onDone?.(answer);
    return { toast, goTo, refresh };
  }

  return (
    <>
      <Button busy={busy} onClick={() => (confirm ? setAsking(true) : run(call))} {...button} />
      {confirm && (
        <ConfirmDialog open={asking} onClose={() => setAsking(false)} onConfirm={call} {...confirm} />
      )}
    </>
  );
}
