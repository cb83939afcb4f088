import type { ReactNode } from 'react';
import { usePlay } from '@/components/play/play-context';
import { formatNumber } from '@/lib/rules/format';
import { placeOf } from '@/lib/rules/play/scores/medals';

export function TeamTally(): ReactNode {
  const { run, standings } = usePlay();
  const total = (field: 'found' | 'stops'): number =>
    run.quests.reduce((sum, quest) => sum + quest[field], 0);
  const place = !standings?.frozenAt && placeOf({ rank: standings?.own?.rank, score: run.score });
  const figures = {
    Points: formatNumber(run.score),
    ...(total('stops') > 0 && { Found: `${total('found')} of ${total('stops')}` }),
    ...(run.missions && { Missions: formatNumber(run.missions.done) }),
    ...(place && { Place: place }),
  };
  return (
    <dl className="bg-brand-soft flex flex-wrap gap-y-2 rounded-2xl py-3 text-center">
      {Object.entries(figures).map(([label, figure]) => (
        <div key={label} className="flex-1 basis-18">
          <dt className="eyebrow text-brand">{label}</dt>
          <dd className="font-display text-2xl font-extrabold">{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
