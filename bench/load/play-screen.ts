import { measurePlayScriptKb } from '@/bench/play-script-size';
import { sendOk } from '@/bench/support/http';
import type { Hunt } from '@/bench/support/hunt';
import { inParallel } from '@/bench/support/pacing';
import { playerOf, SESSION_COOKIE, type Team } from '@/bench/support/people';
import { noteFailure } from './failures';

const AT_ONCE = 8;

/** One player of each team loads the play screen's page, as fast as the server answers. */
export async function playPagesPerSecond({ teams, path }: Hunt): Promise<number> {
  const startMs = performance.now();
  await inParallel(teams, AT_ONCE, (team) =>
    sendOk(playerOf(team, 0), 'GET', `${path}/play`).catch(noteFailure),
  );
  return (teams.length * 1000) / (performance.now() - startMs);
}

export function playScriptKb({ teams, path }: Hunt): Promise<number> {
  const { port, cookie } = playerOf(teams[0] as Team, 0);
  return measurePlayScriptKb({
    url: `http://localhost:${port}${path}/play`,
    cookie: { name: SESSION_COOKIE, value: cookie.slice(SESSION_COOKIE.length + 1) },
  });
}
