import { LONGEST_LINE, withPasswordCheck } from '@/lib/platform/passwords';
import { checkPassword } from '@/lib/server/accounts/check-password';
import { call } from '../support/api';
import { withDatabase } from '../support/database';
import { makeUserWithPassword, outcome, PASSWORD } from './people';

withDatabase();

test('the last place in line gets in, and those past it are told to come back at no cost in guesses', async () => {
  const user = await makeUserWithPassword();
  const signIn = () => checkPassword({ email: user.email, password: PASSWORD });
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const join = () => withPasswordCheck(() => held);
  const crowd = Array.from({ length: LONGEST_LINE - 1 }, join);
  try {
    expect((await signIn())._id).toBe(user.id);
    crowd.push(join());
    for (let attempt = 0; attempt < 11; attempt++) {
      const answer = await call('DELETE', '/me', { as: user, body: { password: 'wrong' } });
      expect([outcome(answer), answer.headers.get('retry-after')]).toEqual(['503 busy', '30']);
    }
  } finally {
    release();
    await Promise.all(crowd);
  }
  expect((await signIn())._id).toBe(user.id);
});
