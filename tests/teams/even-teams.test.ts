import fc from 'fast-check';
import { evenTeams } from '@/lib/rules/teams/even-teams';

const players = (count: number) => Array.from({ length: count }, (_, index) => index);

test.each([
  [8, 4, 50, [4, 4]],
  [9, 4, 50, [5, 4]],
  [9, 4, 4, [3, 3, 3]],
  [11, 4, 50, [4, 4, 3]],
  [1, 4, 50, [1]],
  [0, 4, 50, []],
])('%i players at size %i, at most %i', (count, size, largest, sizes) => {
  expect(evenTeams(players(count), size, largest).map((team) => team.length)).toEqual(sizes);
});

test('everyone is placed once, in teams that differ by one at most and fit the limit', () => {
  const upTo = (max: number) => fc.integer({ min: 1, max });
  fc.assert(
    fc.property(upTo(300), upTo(50), upTo(50), (count, size, largest) => {
      const teams = evenTeams(players(count), size, largest);
      const sizes = teams.map((team) => team.length);
      expect(teams.flat()).toEqual(players(count));
      expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
      expect(Math.min(...sizes)).toBeGreaterThan(0);
      expect(Math.max(...sizes)).toBeLessThanOrEqual(largest);
    }),
    { seed: 5 },
  );
});
