import { ArrowRight, Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Podium } from '@/components/play/scores/podium';
import { Alert } from '@/components/ui/alert';
import { LinkButton } from '@/components/ui/button';
import { Card, HeroCard } from '@/components/ui/card';
import { Confetti } from '@/components/ui/confetti';
import { Time } from '@/components/ui/time';
import { formatCount } from '@/lib/rules/format';
import { resultsPath } from '@/lib/rules/page-paths';
import { isOver } from '@/lib/rules/play/phase';
import { placeOf, winsMedal } from '@/lib/rules/play/scores/medals';
import type { ResultsView } from '@/lib/schemas/results/results';
import { ScoreChart } from '@/components/play/scores/score-chart';
import { isRanked, wordsFor } from '@/lib/rules/play/contest';

interface Props {
  results: ResultsView;
}

/** How the hunt ended, as far as the viewer may know yet. */
export function ResultsHero({ results }: Props): ReactNode {
  const { competition, isOut, isHost, leaders, histories } = results;
  const { phase, startsAt, endsAt, serverTime, frozenAt } = competition;
  const heldAt = isHost ? undefined : frozenAt;
  const hasPodium = isOver(phase) && !heldAt;
  return (
    <>
      <StateOfResults results={results} />
      {phase !== 'upcoming' && phase !== 'cancelled' && isRanked(competition) && (
        <HeroCard className={hasPodium ? 'grid gap-8 lg:grid-cols-2' : 'grid'}>
          {hasPodium && (
            <div className="min-w-0 self-end">
              <Podium individual={competition.individual} items={leaders} ownTeamId={results.ownTeam?.id} />
            </div>
          )}
          <div className="flex min-h-72 min-w-0 flex-col">
            <ScoreChart
              histories={histories}
              from={startsAt}
              until={heldAt ?? (isOver(phase) ? endsAt : serverTime)}
            />
          </div>
        </HeroCard>
      )}
      <OwnTeam competition={competition} team={results.ownTeam} teams={results.teams} isOut={isOut} />
    </>
  );
}

function StateOfResults({ results: { competition, isHost } }: Props): ReactNode {
  const { phase, startsAt, endsAt, finalAt, frozenAt } = competition;
  if (phase === 'cancelled')
    return <Alert tone="warning">This competition was cancelled, so it has no winner.</Alert>;
  if (frozenAt) {
    return (
      <Alert
        title={isHost ? 'Only hosts can see these standings' : 'The standings are frozen'}
        tone={isHost ? 'warning' : 'info'}
      >
        {isHost ? 'Everyone else sees them as they were' : 'This is how things stood'} at{' '}
        <Time value={frozenAt} format="time" />.{' '}
        {isHost ? 'Reveal them from the control room.' : 'The result shows here when the hosts reveal it.'}
      </Alert>
    );
  }
  if (phase === 'final') return null;
  if (phase === 'provisional') {
    return (
      <Alert title="Provisional">
        Check-ins made with no signal can still arrive until <Time value={finalAt} format="time" />.
      </Alert>
    );
  }
  const isAhead = phase === 'upcoming';
  return (
    <Alert title={isAhead ? 'No results yet' : 'The hunt is still on'}>
      It {isAhead ? 'starts' : 'ends'} on <Time value={isAhead ? startsAt : endsAt} />.
    </Alert>
  );
}

interface OwnTeamProps extends Pick<ResultsView, 'competition' | 'teams' | 'isOut'> {
  team: ResultsView['ownTeam'];
}

function OwnTeam({ competition, team, teams, isOut }: OwnTeamProps): ReactNode {
  if (!team) return null;
  const [standing, href] = [isOut ? team.standing : undefined, resultsPath(competition.id, team.id)];
  const { entrant, You, Our } = wordsFor(competition);
  const place = standing && placeOf(standing);
  return (
    <Card className="bg-accent-soft flex flex-wrap items-center justify-between gap-4">
      {standing && winsMedal(standing) && <Confetti />}
      <div className="min-w-0">
        <p className="eyebrow text-muted">{You}</p>
        <p className="font-display text-2xl font-extrabold wrap-anywhere">
          {team.name}
          {place && ` came ${place} of ${formatCount(teams, entrant)}`}
        </p>
      </div>
      <div className="flex flex-wrap gap-2">
        <LinkButton href={href}>
          {Our} score and route <ArrowRight />
        </LinkButton>
        {standing && (
          <LinkButton variant="secondary" href={`${href}#share`}>
            <Share2 /> Share
          </LinkButton>
        )}
      </div>
    </Card>
  );
}
