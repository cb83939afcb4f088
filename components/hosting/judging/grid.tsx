import { Check } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Alert } from '@/components/ui/alert';
import { Button } from '@/components/ui/button';
import { useKeptState } from '@/lib/client/use-kept-state';
import { formatCount } from '@/lib/rules/format';
import type { WorkView } from '@/lib/schemas/hosting/judging';
import type { Desk } from './desk';
import { GridTile } from './grid-tile';
import { tilesFor } from './tile';
import { useSeen } from './use-seen';
import { WorkDialog } from './work-dialog';
import { pictureOf } from './work-words';

/** Marks outlive their screenful, so that undo brings it back as it was. */
const MARKS_KEPT = 200;

interface GridProps {
  competitionId: string;
  desk: Desk;
  shown: WorkView[];
  next: WorkView[];
  size: number;
  undoing: boolean;
}

const smallPictures = (work: WorkView[]): string[] => work.flatMap((each) => pictureOf(each, 'small') ?? []);

/** A screenful by mission. One tap approves all but those that were tapped. */
export function Grid({ competitionId, desk, shown, next, size, undoing }: GridProps): ReactNode {
  const marks = useKeptState<[id: string, note: string][]>(`marks:${competitionId}`, []);
  const notes = new Map(marks.value);
  const mark = (id: string, note?: string): void =>
    marks.set((before) =>
      before
        .filter(([other]) => other !== id)
        .concat(note ? [[id, note]] : [])
        .slice(-MARKS_KEPT),
    );
  const [openId, setOpenId] = useState<string>();
  const opened = shown.find(({ id }) => id === openId);

  const [tries, setTries] = useState(0);
  const { isSeen, failed } = useSeen(
    [tries, ...shown.map(({ id }) => id)].join(),
    smallPictures(shown),
    smallPictures(next),
  );
  const hasFailed = (work: WorkView): boolean => failed.includes(pictureOf(work, 'small') ?? '');
  const judged = shown.filter((work) => notes.has(work.id) || !hasFailed(work));
  const sentBack = judged.filter(({ id }) => notes.has(id)).length;
  const approved = judged.length - sentBack;
  const more = Math.min(next.length, size - shown.length);

  function finish(): void {
    desk.judge(
      judged.map((work) => ({ work, verdict: { approve: !notes.has(work.id), note: notes.get(work.id) } })),
    );
  }

  return (
    <>
      {[...new Set(shown.map(({ missionId }) => missionId))].map((missionId) => {
        const own = shown.filter((work) => work.missionId === missionId);
        const [first] = own;
        return (
          first && (
            <section key={missionId} className="flex flex-col gap-2">
              <div className="wrap-anywhere">
                <h3 className="inline text-lg">{first.missionTitle}</h3>{' '}
                <span className="text-muted text-sm">
                  {formatCount(Math.round(first.missionPoints), 'point')}
                  {first.status === 'approved' && ', counted unless you send it back'}
                  {first.missionText && ` · ${first.missionText}`}
                </span>
              </div>
              <ul aria-label={first.missionTitle} className={tilesFor(first)}>
                {own.map((work) => (
                  <GridTile
                    // A broken picture loads again only in a new element.
                    key={`${work.id} ${hasFailed(work)}`}
                    work={work}
                    note={notes.get(work.id)}
                    onNote={(note) => mark(work.id, note)}
                    onOpen={() => setOpenId(work.id)}
                  />
                ))}
              </ul>
            </section>
          )
        );
      })}
      {judged.length < shown.length && (
        <Alert
          tone="warning"
          action={
            <Button variant="secondary" size="sm" onClick={() => setTries(tries + 1)}>
              Try again
            </Button>
          }
        >
          {formatCount(shown.length - judged.length, 'photo')} did not load, and will not be approved unseen.
        </Alert>
      )}
      <div className="flex flex-wrap items-center justify-end gap-3">
        <p className="text-muted grow text-sm">Tap a name to look closer or give a bonus.</p>
        {more > 0 && (
          <Button variant="secondary" className="max-sm:grow" onClick={desk.showMore}>
            Show {more} more
          </Button>
        )}
        <Button
          className="max-sm:grow sm:min-w-64"
          busy={!isSeen || undoing}
          disabled={judged.length === 0}
          onClick={finish}
        >
          <Check />
          {approved === 0 && sentBack > 0
            ? `Send back ${sentBack}`
            : `Approve ${approved}${sentBack > 0 ? `, send back ${sentBack}` : ''}`}
        </Button>
      </div>
      <WorkDialog
        work={opened}
        onClose={() => setOpenId(undefined)}
        onVerdict={(work, verdict) => {
          setOpenId(undefined);
          desk.judge([{ work, verdict }]);
        }}
      />
    </>
  );
}
