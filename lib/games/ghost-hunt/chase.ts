import { UNDOS } from './info';
import { ghostPath, type Maze, type Step, stepFrom } from './maze';

export interface Places {
  player: number;
  ghost: number;
}

/** Nothing in this game is secret, so the browser holds the same state and need not wait to move. */
export interface GhostState extends Places {
  maze: Maze;
  start: Places;
  par: number;
  moves: number;
  undosLeft: number;
  /** As many earlier places as can still be returned to. */
  history: Places[];
  /** The way that the ghost came in the last turn. */
  trail: number[];
  surrendered: boolean;
}

export type GhostMove = { type: 'step'; step: Step } | { type: 'undo' | 'restart' | 'surrender' };

export const hasEscaped = ({ player, maze }: GhostState): boolean => player === maze.exit;
export const isCaught = (state: GhostState): boolean => state.player === state.ghost && !hasEscaped(state);

export function fromTheStart(start: Places): Omit<GhostState, 'maze' | 'par' | 'moves'> {
  return { ...start, start, undosLeft: UNDOS, history: [], trail: [], surrendered: false };
}

function takeStep(state: GhostState, step: Step): GhostState | undefined {
  const player = stepFrom(state.maze, state.player, step);
  if (player === undefined || isCaught(state)) return undefined;
  const trail = ghostPath(state.maze, state.ghost, player);
  const before = { player: state.player, ghost: state.ghost };
  const history = state.undosLeft > 0 ? [...state.history, before].slice(-state.undosLeft) : [];
  return { ...state, player, ghost: trail.at(-1) ?? state.ghost, trail, history, moves: state.moves + 1 };
}

function undo(state: GhostState): GhostState | undefined {
  const { history, undosLeft, moves } = state;
  const earlier = history.at(-1);
  if (!earlier) return undefined;
  return {
    ...state,
    ...earlier,
    trail: [],
    history: history.slice(0, -1),
    undosLeft: undosLeft - 1,
    moves: moves - 1,
  };
}

/** The next state, unless the move is not allowed. */
export function chase(state: GhostState, move: GhostMove): GhostState | undefined {
  switch (move.type) {
    case 'step':
      return takeStep(state, move.step);
    case 'undo':
      return undo(state);
    case 'restart':
      return { ...state, ...fromTheStart(state.start) };
    case 'surrender':
      return isCaught(state) ? { ...state, surrendered: true } : undefined;
  }
}
