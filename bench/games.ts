// Times the dealing of every game at every level. Dealing blocks the server, so a slow one could stall a hunt.
import { cpus } from 'node:os';
import { CATALOG, GAME_IDS } from '@/lib/games/catalog';
import { gameSettings, RULES } from '@/lib/games/registry';
import { secureRandom } from '@/lib/platform/codes';

const DEALS = 1000;
const BUDGET_MS = 50;

const rows = GAME_IDS.flatMap((game) =>
  CATALOG[game].levels.map(({ id: level }) => {
    const settings = gameSettings.parse({ game, level, deck: 'campus-life' });
    const times = Array.from({ length: DEALS }, () => {
      const startedAt = performance.now();
      RULES[game].create(settings, { playerId: 'bench', nowMs: 0, random: secureRandom });
      return performance.now() - startedAt;
    }).sort((first, second) => first - second);
    const at = (share: number): number => Number(times[Math.ceil(share * DEALS) - 1]?.toFixed(2));
    return { game, level, 'p50 ms': at(0.5), 'p99 ms': at(0.99), 'max ms': at(1) };
  }),
);

console.log(`${DEALS} deals of each, on ${cpus().length} x ${cpus()[0]?.model}, Node ${process.version}`);
console.table(rows);
const slowestMs = Math.max(...rows.map((row) => row['p99 ms']));
console.log(`The slowest p99 is ${slowestMs} ms, and the budget is ${BUDGET_MS} ms.`);
if (slowestMs >= BUDGET_MS) process.exitCode = 1;
