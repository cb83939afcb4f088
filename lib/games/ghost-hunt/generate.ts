import { between, indexes, pick } from '@/lib/games/chance';
import { columnOf, rowOf, stepsBetween } from '@/lib/games/grid';
import type { Random } from '@/lib/rules/random';
import type { Places } from './chase';
import { ghostStep, type Maze, stepFrom, STEPS, WALL_BELOW, WALL_RIGHT } from './maze';

export interface MazePlan {
  size: number;
  ghostSpeed: number;
  /** The fewest moves that win. It is the same for every maze of a level, so that scores compare. */
  par: number;
  /** How many of those moves, at least, the ghost forces on top of the plain walk to the exit. */
  detour: number;
}

const WALL_CHANCE = 0.32;
const MOST_SEALED_CELLS = 3;
const UNREACHED = -1;

function drawMaze({ size, ghostSpeed }: MazePlan, random: Random): Maze {
  const wall = (inside: boolean, kind: number): number => (inside && random() < WALL_CHANCE ? kind : 0);
  const walls = indexes(size * size).map(
    (cell) =>
      wall(columnOf(cell, size) < size - 1, WALL_RIGHT) + wall(rowOf(cell, size) < size - 1, WALL_BELOW),
  );
  return { size, ghostSpeed, walls, exit: between(0, size * size - 1, random) };
}

function walkToExit(maze: Maze, ways: number[][]): number[] {
  const steps = maze.walls.map(() => UNREACHED).with(maze.exit, 0);
  const queue = [maze.exit];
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
 * The positions that win in exactly `par` moves, each numbered `player * cells + ghost`. Working back from
 * the exit solves every start of a maze at once, which is far quicker than drawing starts and solving each.
 */
function positionsWonIn(par: number, maze: Maze, ways: number[][]): number[] {
  const cells = maze.walls.length;
  // For the position after a ghost's turn, the cells that it can have come from.
  const cameFrom: (number[] | undefined)[] = new Array(cells * cells);
  for (let player = 0; player < cells; player++) {
    const steps = maze.walls.map((_, ghost) => ghostStep(maze, ghost, player));
    for (let ghost = 0; ghost < cells; ghost++) {
      let at = ghost;
      for (let step = 0; step < maze.ghostSpeed && player !== maze.exit; step++) at = steps[at] ?? at;
      (cameFrom[player * cells + at] ??= []).push(ghost);
    }
  }

  const seen = new Uint8Array(cells * cells);
  let positions = indexes(cells).map((ghost) => maze.exit * cells + ghost);
  for (let moves = 0; moves < par; moves++) {
    const earlier: number[] = [];
    for (const position of positions) {
      for (const ghost of cameFrom[position] ?? []) {
        for (const player of ways[Math.floor(position / cells)] ?? []) {
          const before = player * cells + ghost;
          if (seen[before] || player === ghost || player === maze.exit) continue;
          seen[before] = 1;
          earlier.push(before);
        }
      }
    }
    positions = earlier;
  }
  return positions;
}

export function generateMaze(plan: MazePlan, random: Random): { maze: Maze; start: Places } {
  for (;;) {
    const maze = drawMaze(plan, random);
    const cells = maze.walls.length;
    const ways = indexes(cells).map((cell) => STEPS.flatMap((step) => stepFrom(maze, cell, step) ?? []));
    const walk = walkToExit(maze, ways);
    if (walk.filter((steps) => steps === UNREACHED).length > MOST_SEALED_CELLS) continue;

    const starts = positionsWonIn(plan.par, maze, ways)
      .map((position) => ({ player: Math.floor(position / cells), ghost: position % cells }))
      .filter(({ player }) => (walk[player] ?? 0) + plan.detour <= plan.par)
      .filter(({ player, ghost }) => (walk[ghost] ?? 0) > 0 && stepsBetween(player, ghost, plan.size) > 1);
    const start = pick(starts, random);
    if (start) return { maze, start };
  }
}
