import { between, indexes, pick } from '@/lib/games/chance';
import { columnOf, rowOf, stepsBetween } from '@/lib/games/grid';
import type { Random } from '@/lib/rules/random';
import type { Places } from './chase';
import { ghostStep, type Maze, stepFrom, STEPS, WALL_BELOW, WALL_RIGHT } from './maze';

interface MazePlan {
  size: number;
  ghostSpeed: number;
  /** The fewest moves that win. It is the same for every maze of a level, so that scores compare. */
  par: number;
  /** How many of those moves, at least, the ghost forces on top of the plain walk to the exit. */
  detour: number;
}

const WALL_CHANCE = 0.32;
const MOST_SEALED_CELLS = 3;
const EXITS_TRIED = 4;
const UNREACHED = -1;
const NONE = -1;

const isCutOff = (walk: number[]): boolean =>
  walk.filter((steps) => steps === UNREACHED).length > MOST_SEALED_CELLS;

function drawMaze({ size, ghostSpeed }: MazePlan, random: Random): Maze {
  const wall = (inside: boolean, kind: number): number => (inside && random() < WALL_CHANCE ? kind : 0);
  const walls = indexes(size * size).map(
    (cell) =>
      wall(columnOf(cell, size) < size - 1, WALL_RIGHT) + wall(rowOf(cell, size) < size - 1, WALL_BELOW),
  );
  return { size, ghostSpeed, walls, exit: between(0, size * size - 1, random) };
}

function walksTo(exit: number, ways: number[][]): number[] {
  const steps = ways.map(() => UNREACHED).with(exit, 0);
  const queue = [exit];
  for (const cell of queue) {
    for (const next of ways[cell] ?? []) {
      if (steps[next] !== UNREACHED) continue;
      steps[next] = (steps[cell] ?? 0) + 1;
      queue.push(next);
    }
  }
  return steps;
}

/**
 * For each position after a ghost's turn, numbered `player * cells + ghost`, the cells that it can have come
 * from. They are linked lists in two flat arrays, since thousands of small arrays would take most of the time.
 */
interface Origins {
  first: Int16Array;
  next: Int16Array;
}

function ghostOrigins(maze: Maze): Origins {
  const cells = maze.walls.length;
  const [first, next] = [new Int16Array(cells * cells).fill(NONE), new Int16Array(cells * cells)];
  const steps = new Int16Array(cells);
  for (let player = 0; player < cells; player++) {
    for (let ghost = 0; ghost < cells; ghost++) steps[ghost] = ghostStep(maze, ghost, player);
    for (let ghost = 0; ghost < cells; ghost++) {
      let at = ghost;
      for (let step = 0; step < maze.ghostSpeed; step++) at = steps[at] ?? at;
      next[player * cells + ghost] = first[player * cells + at] ?? NONE;
      first[player * cells + at] = ghost;
    }
  }
  return { first, next };
}

/** The starts that win in exactly `par` moves. Working back from the exit solves every start at once. */
function startsWonIn(par: number, exit: number, ways: number[][], { first, next }: Origins): Places[] {
  const cells = ways.length;
  const seen = new Uint8Array(cells * cells);
  let positions: number[] = [];
  function stepBack(to: number, ghost: number): void {
    for (const player of ways[to] ?? []) {
      const position = player * cells + ghost;
      if (seen[position] || player === ghost || player === exit) continue;
      seen[position] = 1;
      positions.push(position);
    }
  }

  // The last step is safe wherever the ghost is.
  for (let ghost = 0; ghost < cells; ghost++) stepBack(exit, ghost);
  for (let moves = 1; moves < par; moves++) {
    const later = positions;
    positions = [];
    for (const position of later) {
      const player = Math.floor(position / cells);
      for (
        let ghost = first[position] ?? NONE;
        ghost !== NONE;
        ghost = next[player * cells + ghost] ?? NONE
      ) {
        stepBack(player, ghost);
      }
    }
  }
  return positions.map((position) => ({ player: Math.floor(position / cells), ghost: position % cells }));
}

export function generateMaze(plan: MazePlan, random: Random): { maze: Maze; start: Places } {
  for (;;) {
    const maze = drawMaze(plan, random);
    const ways = maze.walls.map((_, cell) =>
      STEPS.map((step) => stepFrom(maze, cell, step)).filter((to) => to !== undefined),
    );
    if (isCutOff(walksTo(maze.exit, ways))) continue;

    // The ghost's ways do not depend on the exit, so the same walls are tried with a few.
    const origins = ghostOrigins(maze);
    for (let tries = 0; tries < EXITS_TRIED; tries++) {
      const exit = between(0, ways.length - 1, random);
      const walk = walksTo(exit, ways);
      if (isCutOff(walk)) continue;
      const starts = startsWonIn(plan.par, exit, ways, origins)
        .filter(({ player }) => (walk[player] ?? 0) + plan.detour <= plan.par)
        .filter(({ player, ghost }) => (walk[ghost] ?? 0) > 0 && stepsBetween(player, ghost, plan.size) > 1);
      const start = pick(starts, random);
      if (start) return { maze: { ...maze, exit }, start };
    }
  }
}
