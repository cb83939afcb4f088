import type { ComponentType, ReactNode } from 'react';
import type { Work } from '@/components/play/missions/desk';
import type { Tone } from '@/components/ui/tone';
import type { RefusalCode } from '@/lib/rules/refusal-codes';
import type { MissionView, SubmissionView } from '@/lib/schemas/play/missions';

export interface TaskProps {
  mission: MissionView;
  /** What has been typed or shot so far. It survives a reload, and is emptied by sending. */
  draft: Work;
  edit: (change: Work) => void;
  /** Resolves to nothing when the work waits for a signal, and throws a refusal. */
  send: (work: Work) => Promise<SubmissionView | undefined>;
  /** A game stays on show when it is over, and has an ending of its own. These are for that. */
  outcome?: ReactNode;
  back: ReactNode;
}

/** A kind of task as a player meets it. */
export interface TaskLook {
  /** What is handed in, as in "The photo for…". */
  work: string;
  tone: Tone;
  /** The title when it scores at once. */
  cheer?: string;
  Screen: ComponentType<TaskProps>;
  /** The screen gets taller by itself after it has opened. */
  grows?: boolean;
  /** Takes the place of "With the hosts", also while the work waits for a signal. Its children are the ways on. */
  Waiting?: ComponentType<{ mission: MissionView; children: ReactNode }>;
  /** Refusals of work that waited for a signal, which are not worth a word. */
  needlessOn?: RefusalCode[];
  /** Fetches what the screen will need, while there is a signal. */
  prepare?: () => void;
}
