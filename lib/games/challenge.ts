import type { Question } from './question/schema';
import type { GameSettings } from './registry';

/** What a designer attaches to a stop. It holds secrets, such as answers, so it never goes to players. */
export type Challenge = {
  /** By default half the stop's value. */
  points?: number;
} & (
  | { kind: 'question'; question: Question }
  | { kind: 'photo'; prompt: string }
  /** A team may answer the question instead of playing, for the same points. */
  | { kind: 'game'; settings: GameSettings; question?: Question }
);
