import { formatOrdinal } from '@/lib/rules/format';
import { NO_RANK } from '@/lib/rules/play/contest';

/** Whether a place in the standings earns a medal. With no points it does not, however few teams there are. */
export function winsMedal({ rank, score }: { rank: number; score: number }): boolean {
  return rank !== NO_RANK && rank <= 3 && score > 0;
}

/** "2nd", to tell a team how it stands. With no points it has no place, since all are 1st until someone scores. */
export function placeOf({ rank = NO_RANK, score }: { rank?: number; score: number }): string | undefined {
  return rank === NO_RANK || score === 0 ? undefined : formatOrdinal(rank);
}
