import type { KeyboardEvent, ReactNode } from 'react';
import type { WorkView } from '@/lib/schemas/hosting/judging';
import type { Desk } from './desk';
import { bonusWords } from './desk-state';
import { useSeen } from './use-seen';
import { shortcutOf, useKeysFocus } from './use-keys';
import { WorkCard } from './work-card';
import { pictureOf } from './work-words';

interface OneAtATimeProps {
  desk: Desk;
  work?: WorkView;
  next: WorkView[];
  undoing: boolean;
  empty: ReactNode;
}

const fullPictures = (work: WorkView[]): string[] => work.flatMap((each) => pictureOf(each, 'full') ?? []);

export function OneAtATime({ desk, work, next, undoing, empty }: OneAtATimeProps): ReactNode {
  const { isSeen } = useSeen(work?.id ?? '', fullPictures(work ? [work] : []), fullPictures(next));
  const undoOnKey = (event: KeyboardEvent): void => void (shortcutOf(event) === 'u' && desk.undo());
  return (
    <div onKeyDown={undoOnKey}>
      {work ? (
        <div className="card">
          <WorkCard
            key={work.id}
            work={work}
            busy={!isSeen || undoing}
            canUndo
            onVerdict={(verdict) =>
              desk.judge(
                [{ work, verdict }],
                `${verdict.approve ? 'Approved' : 'Sent back'}: ${work.teamName}, “${work.missionTitle}”${bonusWords(verdict)}.`,
              )
            }
          />
        </div>
      ) : (
        <KeepsKeys>{empty}</KeepsKeys>
      )}
    </div>
  );
}

/** So that the last verdict can be undone by its key too. */
function KeepsKeys({ children }: { children: ReactNode }): ReactNode {
  return (
    <div ref={useKeysFocus()} tabIndex={-1} className="outline-none">
      {children}
    </div>
  );
}
