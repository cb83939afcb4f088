import { outcomeOf, startHunt } from '../play/playing';
import { call, makeUser, ok } from '../support/api';
import { withDatabase } from '../support/database';

withDatabase();

test("another team's score is shown line by line, with only the clues and places that mine opened", async () => {
  const hunt = await startHunt({ members: 0, quest: { guidance: 'riddle', stops: 3 } });
  const { path, huntMaster, captain, rival, teams, stops, goTo, openAndFind } = hunt;
  const team = `teams/${teams[0].id}`;
  const read = (as) => call('GET', `${path}/results/${teams[0].id}`, { as });
  const known = async (as) => {
    const { body, text } = await read(as);
    const shown = (field) =>
      stops.flatMap((stop, index) => (text.includes(String(stop[field])) ? index : []));
    return {
      clues: shown('clue'),
      places: shown('name'),
      route: body.route.length,
      points: shown('lat').length,
    };
  };
  for (const number of [0, 1, 2]) await openAndFind(captain, number);
  await openAndFind(rival, 0);
  await hunt.open(rival);
  await ok(huntMaster, 'PUT', `${path}/${team}/allowance`, { allowance: 2 });
  await ok(huntMaster, 'POST', `${path}/${team}/adjustments`, { points: -25, reason: 'Ran over the lawn' });
  expect(outcomeOf(await read(rival))).toBe('409 results_not_out');

  goTo(120 * 60);
  expect(await known(rival)).toEqual({ clues: [0, 1], places: [0], route: 1, points: 1 });
  goTo(130 * 60);
  expect(await known(rival)).toEqual({ clues: [0, 1], places: [0, 1], route: 2, points: 2 });
  for (const as of [captain, huntMaster]) {
    expect(await known(as)).toEqual({ clues: [0, 1, 2], places: [0, 1, 2], route: 3, points: 3 });
    expect((await read(as)).text).toMatch(/takenSeconds.*Ran over the lawn/);
  }
  const { body, text } = await read(await makeUser());
  expect(text).not.toMatch(/clue|place|lat"|takenSeconds|allowance|lawn/);
  const lines = [
    ...body.quests[0].stops.flatMap((stop) => stop.lines),
    ...body.quests[0].lines,
    ...body.adjustments,
  ];
  expect(lines.map(({ points }) => points)).toEqual([100, 50, 100, 50, 100, 50, 75, -25]);
  expect(body).toMatchObject({ score: 500, rank: 1, teams: 2, found: 3 });

  await ok(huntMaster, 'PUT', `${path}/${team}/disqualification`, { reason: 'Bicycles' });
  expect((await read(rival)).status).toBe(404);
  expect((await read(captain)).body.disqualified.reason).toBe('Bicycles');
});

test('the results are paged, and a search keeps the ranks', async () => {
  const { read, teams, captain, openAndFind } = await startHunt({ teams: 3, members: 0 });
  await openAndFind(teams[2].captain, 0);
  const first = await read(captain, 'results?limit=2');
  const rest = await read(captain, `results?limit=2&cursor=${first.nextCursor}`);
  expect([...first.items, ...rest.items].map(({ rank }) => rank)).toEqual([1, 2, 2]);
  expect(rest.nextCursor).toBeUndefined();
  const { items } = await read(captain, `results?q=${teams[1].name.toUpperCase()}`);
  expect(items).toMatchObject([{ teamId: teams[1].id, rank: 2 }]);
});
