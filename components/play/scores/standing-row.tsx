import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { CountUp } from '@/components/ui/count-up';
import { formatNumber, pointsWord } from '@/lib/rules/format';
import { NO_RANK } from '@/lib/rules/play/contest';
import type { StandingView } from '@/lib/schemas/play/play';
import { medalOf } from './medals';
import { tallyWords } from './tally-words';

interface StandingRowProps {
  standing: StandingView;
  /** Marks the row as the viewer's. */
  ownWords: string | false;
  /** Stands in place of the name, and may cover the row. */
  link?: ReactNode;
  trailing?: ReactNode;
}

export function StandingRow({ standing, ownWords, link, trailing }: StandingRowProps): ReactNode {
  const { rank, name, score } = standing;
  return (
    <li
      className={clsx(
        'relative flex flex-wrap items-center gap-x-3 px-4 py-2.5',
        ownWords && 'bg-accent-soft',
        link && 'hover:bg-sunken',
      )}
    >
      {rank !== NO_RANK && (
        <span
          className={clsx(
            'font-display grid h-9 min-w-9 shrink-0 place-items-center rounded-full px-1.5 leading-none font-extrabold',
            score > 0 ? medalOf(rank) : 'bg-sunken',
          )}
        >
          <span className="sr-only">Rank </span>
          {formatNumber(rank)}
        </span>
      )}
      <div className="fill-row">
        <p className="font-bold">{link || name}</p>
        <p className="text-muted flex flex-wrap items-center gap-x-2 text-sm">
          {tallyWords(standing)}
          {ownWords && (
            <Badge tone="brand" className="py-0">
              {ownWords}
            </Badge>
          )}
        </p>
      </div>
      <span className="font-display ml-auto text-xl font-extrabold">
        <CountUp value={score} />
        <span className="sr-only"> {pointsWord(score)}</span>
      </span>
      {trailing}
    </li>
  );
}
