import { setTimeout as sleep } from 'node:timers/promises';
import type { Find } from '@/bench/support/audit-finds';
import type { Hunt } from '@/bench/support/hunt';
import { atRate } from '@/bench/support/pacing';
import { playerOf, type Team } from '@/bench/support/people';
import { checkIn, type Clue, openClue } from './moves';
import type { News } from './news';

/** Each team checks in this often, so 1,000 teams make 50 check-ins a second. */
export const SECONDS_BETWEEN_CHECK_INS = 20;
const OPENING_SECONDS = 10;
/** A team reads the place's story before it opens the next clue. */
const READING_MS = 2000;

export interface Game {
  acknowledged: Find[];
  /** Every team opens its first clue, within ten seconds. Gives each answer's time in ms. */
  openFirstClues: () => Promise<number[]>;
  /** Teams check in by turns, every third from too far away. Gives each answer's time in ms. */
  play: (seconds: number, news?: News) => Promise<number[]>;
}

export function newGame({ teams, path }: Hunt): Game {
  const clues = new Map<Team, Promise<Clue | undefined>>();
  const acknowledged: Find[] = [];
  let turns = 0;

  async function takeTurn(turn: number, dueMs: number, news?: News): Promise<number> {
    const [lap, place] = [Math.floor(turn / teams.length), turn % teams.length];
    const team = teams[place] as Team;
    const [player, verdict] = [playerOf(team, lap), (lap + place) % 3 === 2 ? 'away' : 'here'] as const;
    // Without a clue, a failure has been counted already.
    const clue = await clues.get(team);
    if (!clue) return Infinity;
    if (verdict === 'here') news?.expect(team, player, clue.stopIndex + 1, dueMs);
    if ((await checkIn(player, path, clue, verdict)) && verdict === 'here') {
      acknowledged.push({ teamId: team.id, stopId: clue.stopId });
      clues.set(
        team,
        sleep(READING_MS).then(() => openClue(playerOf(team, lap + 1), path, clue)),
      );
    }
    return performance.now() - dueMs;
  }

  return {
    acknowledged,
    async openFirstClues() {
      const times: number[] = [];
      await atRate(teams.length / OPENING_SECONDS, teams.length, async (place, dueMs) => {
        const team = teams[place] as Team;
        await clues.set(team, openClue(playerOf(team, 0), path)).get(team);
        times.push(performance.now() - dueMs);
      });
      return times;
    },
    async play(seconds, news) {
      const times: number[] = [];
      const perSecond = teams.length / SECONDS_BETWEEN_CHECK_INS;
      await atRate(perSecond, Math.ceil(perSecond * seconds), async (_index, dueMs) =>
        times.push(await takeTurn(turns++, dueMs, news)),
      );
      await Promise.all(clues.values());
      return times;
    },
  };
}
