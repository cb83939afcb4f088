import { Download, MessageSquareText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Live, LivePages } from '@/components/hosting/control-room/live';
import { LinkButton } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import type { AnsweredMissionView, WordingView } from '@/lib/schemas/hosting/judging';
import { MissionFilter } from './mission-filter';
import { WordingRow, type WordingsPath } from './wording-row';

const PAGE_SIZE = 50;

/** For hosts: every typed answer, grouped by wording. */
export function Answers({ competitionId, views }: { competitionId: string; views: ReactNode }): ReactNode {
  const path = `/competitions/${competitionId}` as const;
  return (
    <div className="flex flex-col gap-3">
      <div className="flex flex-wrap items-center justify-between gap-2">
        {views}
        <LinkButton
          variant="secondary"
          size="sm"
          className="max-sm:grow"
          download
          href={`/api/v1${path}/answers.csv`}
        >
          <Download /> All answers as CSV
        </LinkButton>
      </div>
      <Live path={`${path}/answers`}>{({ items }) => <Wordings path={path} missions={items} />}</Live>
    </div>
  );
}

function Wordings({
  path,
  missions,
}: {
  path: `/competitions/${string}`;
  missions: AnsweredMissionView[];
}): ReactNode {
  const [chosenId, choose] = useState(() => missions.find(({ answers }) => answers > 0)?.id);
  const mission = missions.find(({ id }) => id === chosenId) ?? missions[0];
  if (!mission) return <EmptyState icon={<MessageSquareText />} title="No mission asks for a typed answer" />;
  const wordings = `${path}/missions/${mission.id}/wordings` as const;
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-2">
        <div className="min-w-0 wrap-anywhere">
          <h3 className="text-xl">{mission.title}</h3>
          <p className="text-sm whitespace-pre-line">{mission.prompt}</p>
        </div>
        <MissionFilter
          missions={missions.map((each) => ({ ...each, count: each.answers }))}
          value={mission.id}
          onChange={choose}
        />
      </div>
      <LivePages key={mission.id} path={`${wordings}?limit=${PAGE_SIZE}`}>
        {({ items }) =>
          items.length === 0 ? (
            <EmptyState icon={<MessageSquareText />} title="No answers yet" />
          ) : (
            <>
              <p className="text-muted text-sm">
                Accepting a wording scores it for everyone who wrote it, and everyone who will.
              </p>
              <SteadyRows items={items} path={wordings} />
            </>
          )
        }
      </LivePages>
    </>
  );
}

/** Counts change as teams answer, but a row stays where it first stood, so that a tap hits the wording it was meant for. */
function SteadyRows({ items, path }: { items: WordingView[]; path: WordingsPath }): ReactNode {
  const [order, setOrder] = useState<string[]>([]);
  const added = items.map(({ wording }) => wording).filter((wording) => !order.includes(wording));
  if (added.length > 0) setOrder([...order, ...added]);
  return (
    <ul aria-label="Wordings" className="card divide-y py-1">
      {order
        .flatMap((wording) => items.find((item) => item.wording === wording) ?? [])
        .map((group) => (
          <WordingRow key={group.wording} group={group} path={path} />
        ))}
    </ul>
  );
}
