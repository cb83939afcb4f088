import clsx from 'clsx';
import type { ReactNode } from 'react';
import { usePlay } from '@/components/play/play-context';
import type { StopStatus } from '@/lib/rules/play/vocabulary';

const COLOURS: Record<Exclude<StopStatus, 'closed'>, string> = {
  open: 'bg-accent',
  found: 'bg-brand',
  waived: 'bg-brand',
  appealed: 'bg-info',
  missed: 'bg-line-strong',
};

/** A quest at a glance: a segment for each stop, coloured by what became of it. */
export function Trail({ questId }: { questId: string }): ReactNode {
  const { run } = usePlay();
  const quest = run.quests.find(({ id }) => id === questId);
  if (!quest || quest.stops < 2) return null;
  const colours = run.stops.flatMap(({ questId: id, status }) =>
    id === questId && status !== 'closed' ? COLOURS[status] : [],
  );
  return (
    <div
      role="img"
      aria-label={`${quest.found} of ${quest.stops} stops found`}
      className={clsx('short:sr-only flex px-4', quest.stops > 20 ? 'gap-px' : 'gap-1')}
    >
      {Array.from({ length: quest.stops }, (_, index) => (
        <span key={index} className={clsx('h-1.5 flex-1 rounded-full', colours[index] ?? 'bg-line')} />
      ))}
    </div>
  );
}
