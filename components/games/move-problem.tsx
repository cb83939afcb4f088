import { type ReactNode, use } from 'react';
import { Alert } from '@/components/ui/alert';
import { TableContext } from './table-context';

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/** Why the last move was refused. A board puts it where the player is looking. */
export function MoveProblem(): ReactNode {
  const { problem, outcome } = use(TableContext);
  if (!problem || outcome) return null;
  return (
    <div ref={bringIntoView}>
      <Alert tone="danger" className="animate-shake">
        {problem.message}
      </Alert>
    </div>
  );
}
