import clsx from 'clsx';
import { Check, CloudUpload, Hourglass, Lock, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { MissionFacts } from '@/components/play/missions/mission-facts';
import { CLOSURE_WORDS, sentBack, wasWrong } from '@/components/play/missions/mission-words';
import { lookOf } from '@/components/play/missions/tasks/registry';
import { type Unsent, useUnsent } from '@/components/play/missions/use-unsent';
import { usePlay } from '@/components/play/play-context';
import { Progress } from '@/components/ui/progress';
import { type Tone, TONES } from '@/components/ui/tone';
import { pictureUrl } from '@/lib/client/api';
import { formatNumber, pointsWord } from '@/lib/rules/format';
import type { MissionView } from '@/lib/schemas/play/missions';

/** The sticker on a mission, and the line that says how it stands. */
export function standingOf(
  mission: MissionView,
  unsent: Unsent,
): { icon: ReactNode; tone: Tone; words: string } {
  const { status, closedBecause, submissions, reopensAt } = mission;
  const returned = sentBack(mission);
  const [parcel] = unsent.onTheirWay;
  if (parcel)
    return { icon: <CloudUpload />, tone: 'info', words: parcel.sending ? 'Sending' : 'Waiting to be sent' };
  if (unsent.refused && status === 'open')
    return { icon: <Undo2 />, tone: 'warning', words: 'It was not taken' };
  if (returned) return { icon: <Undo2 />, tone: 'warning', words: returned.note ?? 'The hosts sent it back' };
  if (status === 'closed')
    return { icon: <Lock />, tone: 'neutral', words: CLOSURE_WORDS[closedBecause ?? 'time'] };
  if (status === 'waiting')
    return {
      icon: <Hourglass />,
      tone: 'info',
      words: `With the hosts · sent by ${submissions[0]?.by.nickname}`,
    };
  if (status === 'done') {
    const doers = new Set(
      submissions.filter((each) => each.status === 'approved').map(({ by }) => by.nickname),
    );
    const words = `Done by ${[...doers].join(', ') || 'you'}${reopensAt ? ' · again tomorrow' : ''}`;
    return { icon: <Check strokeWidth={3.5} />, tone: 'success', words };
  }
  const { Icon, tone, label } = lookOf(mission);
  return { icon: <Icon />, tone, words: wasWrong(mission) ? `${label} · the last try did not count` : label };
}

function MissionCard({ mission, unsent }: { mission: MissionView; unsent: Unsent }): ReactNode {
  const { show } = usePlay();
  const { id, title, status, pictureId, points, earned } = mission;
  const { icon, tone, words } = standingOf(mission, unsent);
  const progress = unsent.onTheirWay[0]?.progress;
  const isOver = status === 'done' || status === 'closed';
  return (
    <button
      type="button"
      aria-haspopup="dialog"
      onClick={() => show({ name: 'mission', missionId: id })}
      className={clsx(
        'bg-surface hover:border-brand flex w-full flex-wrap items-center gap-x-3 gap-y-1 rounded-2xl border-[1.5px] p-2.5 text-left shadow-[0_3px_0_var(--line)] transition active:translate-y-0.5 active:shadow-none',
        tone === 'warning' && 'border-warning',
      )}
    >
      <span
        className={clsx(
          'relative grid size-[52px] shrink-0 -rotate-3 place-items-center rounded-xl',
          TONES[tone],
        )}
      >
        {pictureId && status === 'open' ? (
          <img
            src={pictureUrl(pictureId)}
            alt=""
            loading="lazy"
            className="absolute size-full rounded-xl object-cover"
          />
        ) : (
          icon
        )}
      </span>
      <span className="fill-row flex flex-col gap-1">
        <span className={clsx('leading-tight font-bold', status === 'closed' && 'text-muted')}>{title}</span>
        <span className="text-muted line-clamp-3 text-sm leading-tight">{words}</span>
        <MissionFacts mission={mission} />
        {progress !== undefined && (
          <Progress label="Sent so far" value={Math.round(100 * progress)} max={100} />
        )}
      </span>
      {!(status === 'closed' && earned === 0) && (
        <span
          className={clsx(
            'font-display ml-auto rounded-full px-2.5 py-1 font-extrabold tabular-nums',
            isOver ? TONES[earned < 0 ? 'danger' : 'success'] : 'bg-accent text-on-accent',
          )}
        >
          {isOver && earned >= 0 && '+'}
          {formatNumber(isOver ? earned : Math.round(points))}
          <span className="sr-only"> {pointsWord(isOver ? earned : Math.round(points))}</span>
        </span>
      )}
    </button>
  );
}

export function MissionCards({ missions }: { missions: MissionView[] }): ReactNode {
  const unsentOf = useUnsent();
  return (
    <ul className="flex flex-col gap-2.5">
      {missions.map((mission) => (
        <li key={mission.id}>
          <MissionCard mission={mission} unsent={unsentOf(mission)} />
        </li>
      ))}
    </ul>
  );
}
