import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { IconTile } from '@/components/ui/icon-tile';

interface SetupStepProps {
  number: number;
  title: string;
  description: string;
  isDone: boolean;
  children: ReactNode;
}

export function SetupStep({ number, title, description, isDone, children }: SetupStepProps): ReactNode {
  return (
    <li
      aria-label={title}
      className="card flex grid-cols-[auto_minmax(0,1fr)] flex-wrap gap-x-4 gap-y-3 sm:grid"
    >
      <IconTile tone={isDone ? 'success' : 'accent'}>{isDone ? <Check /> : number}</IconTile>
      <div className="fill-row">
        <div className="flex flex-wrap items-center gap-x-3">
          <h2 className="min-w-0 text-xl">{title}</h2>
          {isDone && <Badge tone="success">Done</Badge>}
        </div>
        <p className="text-muted">{description}</p>
      </div>
      <div className="flex w-full flex-wrap items-center gap-3 sm:col-start-2">{children}</div>
    </li>
  );
}
