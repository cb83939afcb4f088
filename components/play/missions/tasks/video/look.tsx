import { Video } from 'lucide-react';
import type { TaskLook } from '@/components/play/missions/tasks/contract';
import { FileForm } from '@/components/play/missions/tasks/file-form';
import { LIMITS } from '@/lib/rules/limits';
import { SECOND_MS } from '@/lib/rules/time';

const WORDS = {
  take: 'Record the video',
  takeAgain: 'Record another',
  choose: 'Choose a video',
  note: `Up to ${LIMITS.videoSeconds} seconds. Where it was recorded is not kept.`,
};

/** The shrinker is half as large as all the rest of the screen, and nobody has a video ready this soon. */
const LIST_FIRST_MS = 10 * SECOND_MS;

const loadShrinker = () => import('@/lib/client/shrink-video').catch(() => undefined);

/** If the shrinker did not come before the signal went, the video goes as it is and the server judges it. */
async function shrink(file: File, onProgress: (share: number) => void): Promise<Blob> {
  return (await loadShrinker())?.shrinkVideo(file, onProgress) ?? file;
}

export const video: TaskLook = {
  work: 'video',
  tone: 'danger',
  cheer: 'That’s a wrap!',
  Screen: (props) => <FileForm {...props} accept="video/*" icon={<Video />} words={WORDS} shrink={shrink} />,
  prepare: (): void => void setTimeout(loadShrinker, LIST_FIRST_MS),
};
