import { CalendarPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { MapView } from '@/components/map/map-view';
import { LinkButton } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Section } from '@/components/ui/page';
import { Time } from '@/components/ui/time';
import { formatCount, formatDuration } from '@/lib/rules/format';
import type { CompetitionView } from '@/lib/schemas/hosting/competitions';
import { wordsFor } from '@/lib/rules/play/contest';
import { MINUTE_MS } from '@/lib/rules/time';

const WINNERS = { score: undefined, finish: 'The quickest to finish', none: 'Nobody is ranked' };

function startsWords({ starts }: CompetitionView): string | undefined {
  if (starts?.kind === 'waves')
    return `In ${starts.waves} waves, ${formatDuration(starts.gapMinutes * MINUTE_MS)} apart`;
  if (starts?.kind !== 'own') return undefined;
  return `When you like${starts.minutes ? `, with ${formatDuration(starts.minutes * MINUTE_MS)} to play` : ''}`;
}

export function CompetitionFacts({ competition }: { competition: CompetitionView }): ReactNode {
  const { id, phase, meetingPoint, meetingNote, maxTeamSize, staff } = competition;
  const facts: [string, ReactNode][] = [
    ['Starts', <Time key="start" value={competition.startsAt} />],
    ['Ends', <Time key="end" value={competition.endsAt} />],
    ['Setting off', startsWords(competition)],
    ['Meet', meetingNote],
    [
      wordsFor(competition).Entrants,
      `${competition.teamCount} entered${maxTeamSize && !competition.individual ? `, of up to ${formatCount(maxTeamSize, 'player')}` : ''}`,
    ],
    ['Winner', competition.ranking && WINNERS[competition.ranking]],
    ['Hunt master', competition.huntMaster.nickname],
    ['Official', competition.official && 'The hunt master and admins see players’ email addresses'],
    ['Staff', staff.map(({ nickname }) => nickname).join(', ')],
  ];
  return (
    <Section title="When and where">
      <Card className="@container flex flex-col gap-4">
        <dl className="tight:grid-cols-1 grid grid-cols-[auto_minmax(0,1fr)] gap-x-4 gap-y-2">
          {facts
            .filter(([, value]) => value)
            .map(([label, value]) => (
              <div key={label} className="contents">
                <dt className="text-muted">{label}</dt>
                <dd className="font-semibold">{value}</dd>
              </div>
            ))}
        </dl>
        {meetingPoint && (
          <MapView
            label="The meeting point"
            className="rounded-control h-48"
            pins={[{ ...meetingPoint, id, title: 'Meeting point' }]}
          />
        )}
        {phase === 'upcoming' && (
          <LinkButton variant="secondary" href={`/api/v1/competitions/${id}/calendar.ics`}>
            <CalendarPlus /> Add to my calendar
          </LinkButton>
        )}
      </Card>
    </Section>
  );
}
