import type { z } from 'zod';
import type { Random } from '@/lib/rules/random';

/** Who acts and when, by the server's clock, and the chance that the act may use. */
export interface Turn {
  playerId: string;
  nowMs: number;
  random: Random;
}

export interface Outcome {
  won: boolean;
  score: number;
  /** What a team earns of a challenge's points, from 0 to 1. */
  share: number;
  /** Whether the score may go on a scoreboard. */
  ranked: boolean;
  /** Whose score it is, in a game that has several players. */
  winnerId?: string;
}

/** A game's rules. A state is plain JSON, holds the secrets, and never leaves the server. */
export interface Game<Settings, State, Move, View> {
  move: z.ZodType<Move>;
  create(settings: Settings, turn: Turn): State;
  /** Returns the next state, or throws a refusal. It is never called once there is a score. */
  play(state: State, move: Move, turn: Turn): State;
  /** What every player may see. A game that was given up is `over` too. */
  view(state: State, at: { over: boolean; nowMs: number }): View;
  /** Absent until the game has ended. */
  score(state: State): Outcome | undefined;
}

/** What screens say about a game. It is apart from the rules so that it is light enough for the browser. */
export interface GameInfo {
  title: string;
  tagline: string;
  levels: readonly [Level, ...Level[]];
  help: readonly string[];
  /** How a team's share of a challenge's points is worked out. */
  shareRule: string;
  /** What a score counts, for one and for many. */
  unit: readonly [string, string];
  best: 'lowest' | 'highest';
  /** Scores are scaled by level, so there is also one scoreboard for all levels. */
  ranksAcrossLevels?: boolean;
  /** It does not suit a screen reader, so at a stop it needs a question beside it. */
  needsQuestion?: boolean;
  /** A move makes sense whatever teammates have just done, so it need not name a version. */
  simultaneous?: boolean;
  /** In the arcade, a team can play it together on their own phones. */
  forTeams?: boolean;
  /** Its settings name a deck. */
  usesDeck?: boolean;
}

export interface Level {
  id: string;
  label: string;
  detail: string;
}
