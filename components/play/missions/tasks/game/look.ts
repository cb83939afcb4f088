import type { TaskLook } from '@/components/play/missions/tasks/contract';
import { onDemand } from '@/components/ui/on-demand';

const loadScreen = async () => (await import('./screen')).GameScreen;

export const game: TaskLook = {
  work: 'answer',
  tone: 'brand',
  cheer: 'That’s right!',
  Screen: onDemand(loadScreen),
  grows: true,
  // Its question can be answered with no signal.
  prepare: () => loadScreen().catch(() => undefined),
};
