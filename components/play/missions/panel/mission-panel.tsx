import { type ReactNode, useState } from 'react';
import { useDesk, type Work } from '@/components/play/missions/desk';
import { NotebookPages } from '@/components/play/missions/list/notebook';
import { sentBack } from '@/components/play/missions/mission-words';
import { lookOf } from '@/components/play/missions/tasks/registry';
import { useUnsent } from '@/components/play/missions/use-unsent';
import { usePlay } from '@/components/play/play-context';
import { Alert } from '@/components/ui/alert';
import { Button } from '@/components/ui/button';
import { Disclosure } from '@/components/ui/disclosure';
import { LinkedText } from '@/components/ui/linked-text';
import { discardParcel } from '@/lib/client/outbox';
import { playSound } from '@/lib/client/sound';
import type { MissionView, SubmissionView } from '@/lib/schemas/play/missions';
import { Briefing } from './briefing';
import { GiveUp } from './give-up';
import { OnItsWay, ParcelContent, SentSoFar } from './on-its-way';
import { Outcome } from './outcome';
import { TeamWork } from './team-work';
import { useDraft } from './use-draft';

interface MissionPanelProps {
  mission: MissionView;
  /** From a poster's link. */
  code?: string;
  onClose: () => void;
}

/** One mission: what it asks, its kind's own screen, and what became of the team's work. */
export function MissionPanel({ mission, code, onClose }: MissionPanelProps): ReactNode {
  const { run, mayLead } = usePlay();
  const { missions = [], Shortcuts, ...desk } = useDesk();
  const { onTheirWay, refused } = useUnsent()(mission);
  const { draft, edit, handOver } = useDraft(`${run.teamId}:${mission.id}`, { text: code });
  const { status, task, submissions, timesLeft } = mission;
  const [latest, parcel, returned] = [submissions[0], onTheirWay.at(-1), sentBack(mission)];

  const stage = [status, latest?.id, latest?.status, parcel?.id].join();
  const [firstStage] = useState(stage);
  // The stage that the player has left behind to do the mission again.
  const [leftStage, leave] = useState(status === 'open' && !parcel ? stage : undefined);
  const [busy, setBusy] = useState(false);
  const hasNews =
    parcel !== undefined || status !== 'open' || (latest !== undefined && latest.status !== 'declined');
  const isWorking = busy || !hasNews || leftStage === stage;

  async function send(work: Work): Promise<SubmissionView | undefined> {
    setBusy(true);
    const sent = await handOver(() => desk.send(mission, work)).finally(() => setBusy(false));
    if (!sent) playSound('right');
    return sent;
  }

  const mayRepeat = status === 'open' && timesLeft > onTheirWay.length;
  const mayReplace = parcel
    ? timesLeft <= 1 && task.takes !== 'nothing'
    : mission.isChallenge && status === 'waiting';
  const back = (
    <Button variant="accent" size="lg" className="mt-2 w-full" onClick={onClose}>
      Back to the hunt
    </Button>
  );
  const waysOn = (
    <>
      {back}
      {(mayRepeat || mayReplace) && (
        <Button variant="ghost" onClick={() => leave(stage)}>
          {mayRepeat ? 'Do it again' : 'Send another instead'}
        </Button>
      )}
    </>
  );
  const fresh = stage !== firstStage;
  const { Screen, Waiting } = lookOf(mission);
  const outcome =
    parcel && Waiting ? (
      <Waiting mission={mission}>{waysOn}</Waiting>
    ) : parcel ? (
      <OnItsWay {...{ parcel, fresh }}>{waysOn}</OnItsWay>
    ) : (
      <Outcome {...{ mission, fresh }}>{waysOn}</Outcome>
    );
  const isDone = status === 'done';
  const isGame = task.takes === 'moves';

  return (
    <div className="flex flex-col gap-3">
      {!isWorking && !isGame ? (
        outcome
      ) : (
        <>
          <Briefing mission={mission} />
          {returned && (
            <Alert tone="warning" title="The hosts sent this back">
              {returned.note ? <LinkedText text={returned.note} /> : 'You can try again.'}
            </Alert>
          )}
          <Screen {...{ mission, draft, edit, send, back }} outcome={isWorking ? undefined : outcome} />
          {busy && <SentSoFar parcel={parcel} />}
        </>
      )}
      {refused && (
        <Alert
          tone={isDone ? 'info' : 'warning'}
          title={isDone ? 'This was done in the meantime' : 'What waited on this phone was not taken'}
          action={
            <Button variant="secondary" onClick={() => discardParcel(refused.id)}>
              Throw it away
            </Button>
          }
        >
          <p>
            {isDone ? 'Its points count once, so what waited on this phone is not needed.' : refused.problem}
          </p>
          <ParcelContent key={refused.id} parcel={refused} />
        </Alert>
      )}
      {isWorking && task.takes === 'text' && missions.some(({ reveal }) => reveal) && (
        <Disclosure summary="Notebook">
          <NotebookPages missions={missions} />
        </Disclosure>
      )}
      {mayLead && isWorking && status === 'open' && (mission.isChallenge || isGame) && (
        <GiveUp mission={mission} />
      )}
      {Shortcuts && <Shortcuts mission={mission} />}
      <TeamWork mission={mission} />
    </div>
  );
}
