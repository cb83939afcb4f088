import type { ReactNode, Ref } from 'react';
import type { MissionsProps } from '@/components/play/referee';
import { Skeleton } from '@/components/ui/skeleton';

interface ListFrameProps {
  aside?: ReactNode;
  summary: string;
  heading?: Ref<HTMLHeadingElement>;
  progress?: ReactNode;
  children: ReactNode;
}

export function ListFrame({ aside, summary, heading, progress, children }: ListFrameProps): ReactNode {
  return (
    <div className="-my-4 flex min-h-0 flex-1 flex-col gap-3 overflow-y-auto overscroll-contain rounded-t-3xl p-3 pb-6 *:shrink-0 sm:rounded-3xl">
      <div className="hero flex flex-col gap-3 rounded-2xl p-3.5">
        <div className="flex flex-wrap items-center justify-between gap-2">
          <div className="min-w-0">
            <h2 ref={heading} tabIndex={-1} className="text-2xl leading-tight font-extrabold outline-none">
              Missions
            </h2>
            <p className="text-sm font-semibold">{summary}</p>
          </div>
          {aside}
        </div>
        <div
          aria-hidden
          className="flex h-2.5 overflow-hidden rounded-full bg-black/30 *:transition-[flex-grow] *:duration-700"
        >
          {progress}
        </div>
      </div>
      {children}
    </div>
  );
}

/** The server draws this, so that a list's screen is not blank until its script has come. */
export function ComingList({ listed }: MissionsProps): ReactNode {
  return (
    listed && (
      <ListFrame summary="Loading…">
        <Skeleton className="h-64" />
      </ListFrame>
    )
  );
}
