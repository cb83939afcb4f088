import type { ReactNode } from 'react';
import { DeadEnd, WayOut } from './dead-end';

export function FailureNotice(): ReactNode {
  return (
    <DeadEnd
      title="We lost the trail"
      actions={
        <>
          <button type="button" className="button" data-variant="primary" onClick={() => location.reload()}>
            Try again
          </button>
          <WayOut href="/" variant="secondary">
            Go home
          </WayOut>
        </>
      }
    >
      This page could not be loaded. Check your signal, and try again in a moment.
    </DeadEnd>
  );
}
