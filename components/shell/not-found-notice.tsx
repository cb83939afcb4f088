import type { ReactNode } from 'react';
import { DeadEnd, WayOut } from './dead-end';

export function NotFoundNotice(): ReactNode {
  return (
    <DeadEnd
      title="Off the map"
      actions={
        <>
          <WayOut href="/" variant="primary">
            Go home
          </WayOut>
          <WayOut href="/help" variant="secondary">
            Get help
          </WayOut>
        </>
      }
    >
      This page does not exist, or is not yours to see. If you followed a link, it may be out of date.
    </DeadEnd>
  );
}
