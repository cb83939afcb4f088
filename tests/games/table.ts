import fc from 'fast-check';
import { RULES } from '@/lib/games/registry';

/** Mulberry32. */
function seeded(seed) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), 1 | seed);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

export function forSeeds(numRuns, check) {
  fc.assert(
    fc.property(fc.noShrink(fc.noBias(fc.integer())), (seed) => void check(seed)),
    { seed: 8, numRuns },
  );
}

function frozen(value) {
  if (typeof value === 'object' && value) Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

/** Plays a game by its pure rules. Each state passes through JSON and is frozen, as a saved one in effect is. */
export function deal(settings, seed = 1, rules = RULES[settings.game]) {
  const random = seeded(seed);
  const saved = (state) => frozen(JSON.parse(JSON.stringify(state)));
  const table = {
    nowMs: 0,
    random,
    state: saved(rules.create(settings, { playerId: 'ada', nowMs: 0, random })),
    play(move, playerId = 'ada') {
      table.state = saved(
        rules.play(table.state, rules.move.parse(move), { playerId, nowMs: table.nowMs, random }),
      );
    },
    view: ({ over = false, state = table.state } = {}) => rules.view(state, { over, nowMs: table.nowMs }),
    score: () => rules.score(table.state),
  };
  return table;
}
