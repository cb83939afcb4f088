import { type Answer, sendOk } from '@/bench/support/http';
import { inParallel } from '@/bench/support/pacing';
import { PASSWORD, type Person, SESSION_COOKIE, type Team } from '@/bench/support/people';
import { noteFailure } from './failures';

const AT_ONCE = 100;

const cookiesOf = ({ headers }: Answer): string =>
  (headers['set-cookie'] ?? []).map((cookie) => cookie.split(';')[0]).join('; ');

async function signIn({ port, email }: Person): Promise<void> {
  const form = await sendOk({ port }, 'GET', '/api/auth/csrf');
  const fields = { ...JSON.parse(form.text), email, password: PASSWORD, json: 'true' };
  const answer = await sendOk(
    { port, cookie: cookiesOf(form) },
    'POST',
    '/api/auth/callback/credentials',
    fields,
  );
  if (!cookiesOf(answer).includes(SESSION_COOKIE)) throw new Error('a right password signed nobody in');
}

/** Players sign in by password, a hundred at once, until `play` ends or all have. Gives how many a second. */
export async function rushSignIns(teams: Team[], play: Promise<unknown>): Promise<number> {
  const startMs = performance.now();
  let [isOver, signedIn] = [false, 0];
  void play.finally(() => (isOver = true));
  await inParallel(
    teams.flatMap((team) => team.players),
    AT_ONCE,
    async (player) => {
      if (!isOver) await signIn(player).then(() => signedIn++, noteFailure);
    },
  );
  return (signedIn * 1000) / (performance.now() - startMs);
}
