import { Compass } from 'lucide-react';
import type { ReactNode } from 'react';

interface EmptyStateProps {
  icon?: ReactNode;
  title: ReactNode;
  action?: ReactNode;
  children?: ReactNode;
}

export function EmptyState({ icon = <Compass />, title, action, children }: EmptyStateProps): ReactNode {
  return (
    <div className="rounded-card flex flex-col items-center gap-2 border-2 border-dashed px-5 py-8 text-center">
      <div aria-hidden className="relative mb-1 grid h-20 w-52 place-items-center">
        <svg viewBox="0 0 208 80" fill="none" strokeLinecap="round" className="absolute inset-0">
          <path
            d="M14 58c18 14 34 6 40-10s26-22 50-8 44 22 56 4 12-18 20-20"
            strokeWidth="3.5"
            strokeDasharray="0 9"
            className="stroke-line-strong"
          />
          <circle cx="12" cy="56" r="5" strokeWidth="3" className="fill-canvas stroke-brand" />
          <path d="m188 14 12 12m0-12-12 12" strokeWidth="4" className="stroke-brand" />
        </svg>
        <span className="bg-accent text-on-accent border-canvas relative grid size-18 -rotate-6 place-items-center rounded-3xl border-4 [&>svg]:size-8">
          {icon}
        </span>
      </div>
      <p className="font-display text-xl font-bold">{title}</p>
      {children && <div className="text-muted max-w-md">{children}</div>}
      {action && <div className="mt-3 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  );
}
