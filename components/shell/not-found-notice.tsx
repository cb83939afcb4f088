import type { ReactNode } from 'react';
import { LinkButton } from '@/components/ui/button';
import { DeadEnd } from './dead-end';

export function NotFoundNotice(): ReactNode {
  return (
    <DeadEnd
      title="Off the map"
      actions={
        <>
          <LinkButton href="/">Go home</LinkButton>
          <LinkButton href="/help" variant="secondary">
            Get help
          </LinkButton>
        </>
      }
    >
      This page does not exist, or is not yours to see. If you followed a link, it may be out of date.
    </DeadEnd>
  );
}
