import { withDatabase } from '../support/database';
import { outcomeOf, startHunt } from './playing';

withDatabase();

test('in any order, naming a stop that is found or skipped is no way round the limit on wrong codes', async () => {
  const hunt = await startHunt({ teams: 1, quest: { anyOrder: true, stops: 3 } });
  const { player, stops } = hunt;
  const send = async (number, code) =>
    outcomeOf(await hunt.post(player, 'check-ins', { stopId: stops[number].id, code }));
  await hunt.setCompetition({ postersUp: true });
  await hunt.openAndFind(player, 0);
  await hunt.post(player, 'skips', { stopId: stops[1].id });
  expect(await send(1, stops[2].posterCode)).toBe('409 stop_missed');

  // A repeat of the right code is no guess.
  expect(await send(0, stops[0].posterCode)).toBe('200 here');
  for (let guess = 0; guess < 10; guess++) expect(await send(0, `WRONG${guess}`)).toBe('200 here');
  expect(await send(0, stops[2].posterCode)).toBe('429 too_often');
});

test('a wrong code from the spot is away and counts, and the limit leaves position alone', async () => {
  const { player, open, checkIn } = await startHunt({ teams: 1 });
  await open(player);
  const guess = async () => outcomeOf(await checkIn(player, 0, 0, { code: 'WRONG' }));
  for (let count = 0; count < 10; count++) expect(await guess()).toBe('200 away');
  expect(await guess()).toBe('429 too_often');
  expect(outcomeOf(await checkIn(player, 0))).toBe('200 here');
});
