import type { ReactNode } from 'react';
import { Button, LinkButton } from '@/components/ui/button';
import { DeadEnd } from './dead-end';

export function FailureNotice(): ReactNode {
  return (
    <DeadEnd
      title="We lost the trail"
      actions={
        <>
          <Button onClick={() => location.reload()}>Try again</Button>
          <LinkButton href="/" variant="secondary">
            Go home
          </LinkButton>
        </>
      }
    >
      This page could not be loaded. Check your signal, and try again in a moment.
    </DeadEnd>
  );
}
