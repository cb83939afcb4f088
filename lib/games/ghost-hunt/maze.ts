import { columnOf, type Direction, DIRECTIONS, neighbour, rowOf } from '@/lib/games/grid';

export const STEPS = [...DIRECTIONS, 'wait'] as const;
export type Step = (typeof STEPS)[number];

export const WALL_RIGHT = 1;
export const WALL_BELOW = 2;

export interface Maze {
  size: number;
  /** For each cell, the sum of the walls that it has. */
  walls: number[];
  exit: number;
  /** The ghost's steps for each of the player's. */
  ghostSpeed: number;
}

/** Where a step leads, unless a wall or the edge is in the way. */
export function stepFrom({ size, walls }: Maze, cell: number, step: Step): number | undefined {
  if (step === 'wait') return cell;
  const next = neighbour(cell, step, size);
  if (next === undefined) return undefined;
  const wall = step === 'left' || step === 'right' ? WALL_RIGHT : WALL_BELOW;
  return (walls[Math.min(cell, next)] ?? 0) & wall ? undefined : next;
}

/** One step along the axis nearer the straight line to the player, else along the other, and never away. */
export function ghostStep(maze: Maze, ghost: number, player: number): number {
  const across = columnOf(player, maze.size) - columnOf(ghost, maze.size);
  const down = rowOf(player, maze.size) - rowOf(ghost, maze.size);
  const towards = (gap: number, back: Direction, on: Direction): number | undefined =>
    gap === 0 ? undefined : stepFrom(maze, ghost, gap < 0 ? back : on);
  const sideways = towards(across, 'left', 'right');
  const upright = towards(down, 'up', 'down');
  return (Math.abs(across) >= Math.abs(down) ? (sideways ?? upright) : (upright ?? sideways)) ?? ghost;
}

/** The cells that the ghost passes through in its turn. It stays put once the player is at the exit. */
export function ghostPath(maze: Maze, ghost: number, player: number): number[] {
  const path = [ghost];
  for (let at = ghost; player !== maze.exit && path.length <= maze.ghostSpeed; path.push(at)) {
    at = ghostStep(maze, at, player);
  }
  return path;
}
