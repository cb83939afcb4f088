import { ComingList } from '@/components/play/missions/list/list-frame';
import type { Referee } from '@/components/play/referee';
import { onDemand } from '@/components/ui/on-demand';
import { printsOf } from '@/lib/rules/play/views/abridged-run';
import type { RunView } from '@/lib/schemas/play/play';
import { sendMove } from './send-move';
import { useAttendance } from './use-attendance';
import type { News } from './use-news';
import { useRun } from './use-run';
import { useSendCheckIn } from './use-send-check-in';

const Missions = onDemand(
  async () => (await import('@/components/play/missions/server-missions')).ServerMissions,
  ComingList,
);

export function useServerReferee(rendered: RunView, userId: string, tell: News['tell']): Referee {
  const { id } = rendered.competition;
  const { accept, ...live } = useRun(rendered, tell);
  const { competition } = live.run;
  const held = printsOf(live.run);
  useAttendance(id, live.connection === 'live' && ['running', 'paused'].includes(competition.phase));

  return {
    ...live,
    userId,
    Missions,
    judge: useSendCheckIn(id, held, accept),
    act: async (move) => accept(await sendMove(id, { ...move, held })),
  };
}
