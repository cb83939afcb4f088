import { formatCount, formatNumber } from '@/lib/rules/format';
import { type Contest, wordsFor } from '@/lib/rules/play/contest';
import { placeOf } from './medals';

/** The size that link previews show whole. */
export const SHARE_PICTURE = { width: 1200, height: 630 };

interface Result extends Contest {
  teamName: string;
  competitionName: string;
  rank: number;
  teams: number;
  score: number;
  found: number;
  missionsDone?: number;
}

/** What a team did most of, for a picture with space for one figure. */
export function featOf({ found, missionsDone }: Result): { count: number; words: string } {
  return missionsDone !== undefined && missionsDone >= found
    ? { count: missionsDone, words: missionsDone === 1 ? 'mission done' : 'missions done' }
    : { count: found, words: found === 1 ? 'stop found' : 'stops found' };
}

/** A link preview's title and description, which together are also the picture's alternative text. */
export function resultInWords(result: Result): { title: string; description: string } {
  const { teamName, competitionName, teams, score } = result;
  const { count, words } = featOf(result);
  const place = placeOf(result);
  return {
    title: `${teamName} ${place ? `came ${place}` : 'took part'} in ${competitionName}`,
    description: `${formatCount(score, 'point')} and ${formatNumber(count)} ${words}, among ${formatCount(teams, wordsFor(result).entrant)}.`,
  };
}
