import clsx from 'clsx';
import { Crown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Avatar } from '@/components/ui/avatar';
import { formatCount, formatOrdinal } from '@/lib/rules/format';
import { winsMedal } from '@/lib/rules/play/scores/medals';
import type { StandingView } from '@/lib/schemas/play/play';
import { wordsFor } from '@/lib/rules/play/contest';
import { medalOf } from './medals';
import { finishWords } from './tally-words';

const COLUMNS = ['order-2', 'order-1', 'order-3'];
const HEIGHTS = ['min-h-28', 'min-h-20', 'min-h-14'];

/** The first three of `items` that scored. It takes its text colour from what it stands on. */
export function Podium({
  items,
  ownTeamId,
  individual,
}: {
  items: readonly StandingView[];
  ownTeamId?: string;
  individual?: boolean;
}): ReactNode {
  const medallists = items.filter(winsMedal);
  if (medallists.length === 0) return <p className="text-center font-semibold">Nobody scored.</p>;
  const sharing = medallists.slice(3);
  return (
    <div className="@container mx-auto w-full max-w-lg text-center">
      <ol
        aria-label="Podium"
        className="tight:flex-col tight:items-stretch tight:gap-5 flex items-end justify-center gap-2"
      >
        {medallists.slice(0, 3).map((team, index) => (
          <li
            key={team.teamId}
            style={{ animationDelay: `${(2 - index) * 200}ms` }}
            className={clsx(
              'animate-rise tight:order-none tight:max-w-none flex max-w-40 min-w-0 flex-1 flex-col items-center gap-1',
              COLUMNS[index],
            )}
          >
            {team.rank === 1 && (
              <Crown className="fill-gold text-gold animate-bob size-8 [animation-iteration-count:2]" />
            )}
            <Avatar name={team.name} square={!individual} />
            <p className="font-display leading-tight font-bold wrap-anywhere">{team.name}</p>
            <p className="text-sm font-semibold">
              {team.finishedSeconds === undefined
                ? formatCount(team.score, 'point')
                : finishWords(team.finishedSeconds)}
            </p>
            <p
              className={clsx(
                'font-display tight:min-h-0 tight:rounded-2xl grid w-full place-content-center rounded-t-2xl text-2xl font-extrabold',
                medalOf(team.rank),
                HEIGHTS[team.rank - 1],
              )}
            >
              {formatOrdinal(team.rank)}
              {team.teamId === ownTeamId && (
                <span className="font-sans text-xs">{wordsFor({ individual }).You}</span>
              )}
            </p>
          </li>
        ))}
      </ol>
      {sharing.length > 0 && (
        <p className="mt-3 text-sm font-semibold">
          Also on the podium: {sharing.map(({ name, rank }) => `${name} (${formatOrdinal(rank)})`).join(', ')}
        </p>
      )}
    </div>
  );
}
