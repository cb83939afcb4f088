import clsx from 'clsx';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { msUntil } from '@/components/play/clock/play-clock';
import { useDesk } from '@/components/play/missions/desk';
import { SOON_MS } from '@/components/play/missions/mission-facts';
import { useUnsent } from '@/components/play/missions/use-unsent';
import { usePlay } from '@/components/play/play-context';
import { FloorPlanButton } from '@/components/play/views/floor-plan';
import { useServerNow } from '@/lib/client/clock';
import { inOwnTask } from '@/lib/client/own-task';
import { formatCount } from '@/lib/rules/format';
import { SECOND_MS } from '@/lib/rules/time';
import type { MissionView } from '@/lib/schemas/play/missions';
import { BingoGrid } from './bingo-grid';
import { EmptyPile } from './empty-pile';
import { ListFrame } from './list-frame';
import { MissionCards } from './mission-card';
import { Notebook } from './notebook';
import { type Pile, pileOf, shelve } from './shelves';

const PILE_WORDS: Record<Pile, string> = { todo: 'To do', waiting: 'Waiting', done: 'Done' };
const PILES = Object.keys(PILE_WORDS) as Pile[];

function Shelves({ missions }: { missions: MissionView[] }): ReactNode {
  const { run } = usePlay();
  const now = useServerNow(run.serverTime, 10 * SECOND_MS);
  const shelves = shelve(missions, {
    closesSoon: ({ closesAt }) =>
      closesAt !== undefined && msUntil(closesAt, run.competition, now) <= SOON_MS,
    homeOf({ category, stopId, questId }) {
      const place = run.stops.find(({ id }) => id === stopId)?.place;
      const quest = run.quests.length > 1 ? run.quests.find(({ id }) => id === questId) : undefined;
      return place ? `At ${place.name}` : (category ?? quest?.name);
    },
  });
  return shelves.map(({ name, missions: held }) => (
    <section key={name ?? ''} aria-label={name} className="flex flex-col gap-2">
      {name && (
        <h3 className="flex items-center gap-2 text-lg wrap-anywhere">
          {name} <span aria-hidden className="border-line-strong min-w-4 flex-1 border-t-2 border-dotted" />
        </h3>
      )}
      <MissionCards missions={held} />
    </section>
  ));
}

/** `unknown` stands in until the missions are known. */
export function MissionList({ aside, unknown }: { aside: ReactNode; unknown: ReactNode }): ReactNode {
  const { run } = usePlay();
  const { missions } = useDesk();
  const unsentOf = useUnsent();
  const [pile, setPile] = useState<Pile>('todo');
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => inOwnTask(() => heading.current?.focus({ preventScroll: true })), []);

  const piled = (name: Pile): MissionView[] =>
    missions?.filter((mission) => pileOf(mission, unsentOf(mission).onTheirWay.length) === name) ?? [];
  const piles = { todo: piled('todo'), waiting: piled('waiting'), done: piled('done') };
  const countOf = (name: Pile): number => piles[name].filter(({ status }) => status !== 'closed').length;
  const worth = piles.todo.reduce((sum, { points, timesLeft }) => sum + points * timesLeft, 0);

  return (
    <ListFrame
      aside={aside}
      heading={heading}
      summary={worth > 0 ? `${formatCount(Math.round(worth), 'point')} to win` : run.teamName}
      progress={
        <>
          <span className="bg-accent" style={{ flexGrow: countOf('done') }} />
          <span className="bg-white/60" style={{ flexGrow: countOf('waiting') }} />
          <span style={{ flexGrow: countOf('todo') }} />
        </>
      }
    >
      {!missions && unknown}
      {missions && (
        <>
          <div className="flex flex-wrap gap-2 *:grow *:flex-wrap empty:hidden">
            <Notebook missions={missions} />
            {run.quests.map((quest) => (
              <FloorPlanButton key={quest.id} quest={quest} />
            ))}
          </div>
          {run.quests.map((quest) => (
            <BingoGrid key={quest.id} quest={quest} missions={missions} />
          ))}
          <div
            role="group"
            aria-label="Missions to show"
            className="bg-sunken flex flex-wrap rounded-2xl p-1"
          >
            {PILES.map((name) => (
              <button
                key={name}
                type="button"
                aria-pressed={name === pile}
                onClick={() => setPile(name)}
                className={clsx(
                  'min-h-11 grow rounded-xl px-2 font-bold whitespace-nowrap -outline-offset-2',
                  name === pile ? 'bg-ink text-canvas' : 'text-muted hover:text-ink',
                )}
              >
                {PILE_WORDS[name]} <span className="text-sm tabular-nums">{countOf(name)}</span>
              </button>
            ))}
          </div>
          {piles[pile].length === 0 && <EmptyPile pile={pile} waiting={piles.waiting.length} />}
          <Shelves missions={piles[pile]} />
        </>
      )}
    </ListFrame>
  );
}
