import clsx from 'clsx';
import { ChevronRight, Trophy } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { medalOf } from '@/components/play/scores/medals';
import { tallyWords } from '@/components/play/scores/tally-words';
import { EmptyState } from '@/components/ui/empty-state';
import { formatNumber, pointsWord } from '@/lib/rules/format';
import { resultsPath } from '@/lib/rules/page-paths';
import type { ResultsView } from '@/lib/schemas/results/results';
import { isRanked, wordsFor } from '@/lib/rules/play/contest';

/** The standings. A row links to its team's score wherever the viewer may read that. */
export function ResultsList({ results }: { results: ResultsView }): ReactNode {
  const { items, teams, competition, ownTeam, isOut, isHost } = results;
  const { entrant, You } = wordsFor(competition);
  if (items.length === 0)
    return (
      <EmptyState
        icon={<Trophy />}
        title={teams > 0 ? `No ${entrant} has that name` : `No ${entrant} has entered`}
      />
    );
  return (
    <ol
      aria-label={isRanked(competition) ? 'Standings' : wordsFor(competition).Entrants}
      className="card divide-y overflow-hidden p-0"
    >
      {items.map(({ teamId, rank, name, score, ...tally }) => {
        const isOwn = teamId === ownTeam?.id;
        const isLinked = isOut || isHost || isOwn;
        return (
          <li
            key={teamId}
            className={clsx(
              'relative flex flex-wrap items-center gap-x-3 px-4 py-2.5',
              isOwn && 'bg-accent-soft',
              isLinked && 'hover:bg-sunken',
            )}
          >
            {isRanked(competition) && (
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
              <p className="font-bold">
                {isLinked ? (
                  <Link
                    prefetch={false}
                    href={resultsPath(competition.id, teamId)}
                    className="after:absolute after:inset-0"
                  >
                    {name}
                  </Link>
                ) : (
                  name
                )}
              </p>
              <p className="text-muted text-sm">
                {tallyWords(tally)}
                {isOwn && ` · ${You}`}
              </p>
            </div>
            <span className="font-display ml-auto text-xl font-extrabold tabular-nums">
              {formatNumber(score)}
              <span className="sr-only"> {pointsWord(score)}</span>
            </span>
            <ChevronRight className={clsx('text-muted size-5', !isLinked && 'invisible')} />
          </li>
        );
      })}
    </ol>
  );
}
