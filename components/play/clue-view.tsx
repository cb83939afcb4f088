import { Accessibility, Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { useSchool } from '@/components/ui/school';
import { formatCount } from '@/lib/rules/format';
import { SECOND_MS } from '@/lib/rules/time';
import type { QuestProgressView, RunView, StopView } from '@/lib/schemas/play';
import { CheckInNotes } from './check-in-notes';
import { ClueActions } from './clue-actions';
import { CluePicker } from './clue-picker';
import { DemoWalk } from './demo-walk';
import { Guidance } from './guidance';
import { OpenChallenges } from './open-challenges';
import { msUntil } from './play-clock';
import { usePlay } from './play-context';
import { SheetView } from './sheet-view';
import { formatTimeLeft, TimeLeft } from './time-left';

interface ClueViewProps {
  stop: StopView;
  quest: QuestProgressView;
  now: number;
  onChoose: (stopId: string) => void;
}

function questEnd(run: RunView, { secondsLeft }: QuestProgressView): string | undefined {
  if (secondsLeft === undefined) return undefined;
  return new Date(Date.parse(run.serverTime) + secondsLeft * SECOND_MS).toISOString();
}

/** An open clue: what it says, the way there, the time left and the button. */
export function ClueView({ stop, quest, now, onChoose }: ClueViewProps): ReactNode {
  const { run, position } = usePlay();
  const { isDemo } = useSchool();
  const left = (time?: string): number | undefined =>
    time ? msUntil(time, run.competition, now) : undefined;
  const [stopMs, questMs, bonusMs] = [
    left(stop.deadline),
    left(questEnd(run, quest)),
    left(stop.fullBonusUntil),
  ];
  const leftMs = stopMs ?? questMs;
  // Kilometres of error would point anywhere.
  const me = position.trouble ? undefined : position.reading;

  return (
    <SheetView
      eyebrow={quest.name}
      title={`Clue ${stop.number} of ${Math.max(stop.number, quest.stops)}`}
      aside={
        leftMs === undefined ? (
          <Badge>No time limit</Badge>
        ) : (
          <TimeLeft ms={leftMs} paused={run.competition.phase === 'paused'} fullBonus={Boolean(bonusMs)} />
        )
      }
      actions={<ClueActions stop={stop} timeUp={leftMs === 0} />}
    >
      {quest.anyOrder && <CluePicker chosen={stop} onChoose={onChoose} />}
      <p aria-live="polite" className="text-lg leading-snug font-semibold whitespace-pre-line">
        {stop.clue}
      </p>
      <div aria-live="polite" className="flex flex-col gap-2 empty:absolute">
        {stop.hints.map(({ text, by }, index) => (
          <p key={index} className="animate-rise bg-accent-soft flex gap-2 rounded-2xl p-3">
            <Lightbulb className="text-accent-ink size-5" />
            <span className="min-w-0 whitespace-pre-line">
              <span className="text-accent-ink block text-xs font-bold">
                Hint {index + 1}, taken by {by.nickname}
              </span>
              {text}
            </span>
          </p>
        ))}
      </div>
      <Guidance key={stop.id} stop={stop} me={me} />
      <CheckInNotes stop={stop} />
      {isDemo && stop.proofs.gps && <DemoWalk stop={stop} />}
      {(stop.accessNote || stop.stepFree !== undefined) && (
        <p className="flex gap-2 text-sm">
          <Accessibility className="text-info size-5" />
          <span className="min-w-0">
            {stop.stepFree !== undefined && <b>{stop.stepFree ? 'Step-free. ' : 'Not step-free. '}</b>}
            {stop.accessNote}
          </span>
        </p>
      )}
      <p className="text-muted text-sm">
        Worth {formatCount(Math.round(stop.value), 'point')}
        {bonusMs
          ? `, with the full speed bonus for another ${formatTimeLeft(bonusMs)}. No need to run.`
          : '.'}
        {questMs !== undefined &&
          questMs !== leftMs &&
          ` The whole quest has ${formatTimeLeft(questMs)} left.`}
      </p>
      <OpenChallenges />
    </SheetView>
  );
}
