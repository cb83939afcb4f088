import { ArrowLeft, Ellipsis, Star, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { msUntil, phaseAt } from '@/components/play/clock/play-clock';
import { formatTimeLeft } from '@/components/play/clock/time-left';
import { Button, LinkButton } from '@/components/ui/button';
import { CountUp } from '@/components/ui/count-up';
import { useServerNow } from '@/lib/client/clock';
import { formatCount } from '@/lib/rules/format';
import { isRanked, wordsFor } from '@/lib/rules/play/contest';
import { placeOf } from '@/lib/rules/play/scores/medals';
import { usePlay } from './play-context';

export function TopBar({ renderedAt }: { renderedAt: string }): ReactNode {
  const { run, standings, show, walk } = usePlay();
  const now = useServerNow(renderedAt);
  const clock = run.competition;
  const rank = placeOf({ rank: standings?.own?.rank, score: run.score });

  return (
    <header className="bg-surface shadow-float cramped:flex-wrap cramped:justify-between pointer-events-auto flex items-center rounded-2xl border p-1">
      <LinkButton
        href={walk?.questPath ?? `/competitions/${clock.id}`}
        variant="ghost"
        size="icon"
        aria-label={`Back to the ${walk ? 'quest' : 'competition'}`}
      >
        <ArrowLeft />
      </LinkButton>
      <div className="cramped:order-last cramped:basis-full cramped:text-center min-w-0 flex-1 leading-tight">
        <h1 className="cramped:sr-only truncate">{clock.name}</h1>
        <p className="text-muted line-clamp-2 text-xs font-semibold tabular-nums">
          {phaseAt(clock, now) === 'running' && !walk
            ? `${formatTimeLeft(msUntil(clock.endsAt, clock, now))} left`
            : run.teamName}
        </p>
      </div>
      <Button
        variant="ghost"
        aria-label={`${wordsFor(clock).Our} score: ${formatCount(run.score, 'point')}`}
        className="font-display cramped:text-sm cramped:px-1 gap-1 px-1 min-[360px]:px-2"
        onClick={() => show({ name: 'score' })}
      >
        <Star className="fill-accent text-accent-ink" />
        <CountUp value={run.score} />
      </Button>
      {!walk && isRanked(clock) && (
        <Button
          variant="ghost"
          aria-label={rank ? `Standings: ${rank}` : 'Standings'}
          className="font-display cramped:text-sm cramped:px-1 min-w-11 gap-1 px-1 min-[360px]:px-2"
          onClick={() => show({ name: 'standings' })}
        >
          <Trophy className="text-brand" />
          {rank}
        </Button>
      )}
      <Button variant="ghost" size="icon" aria-label="Menu" onClick={() => show({ name: 'menu' })}>
        <Ellipsis />
      </Button>
    </header>
  );
}
