import { Schema } from 'mongoose';
import type { GameId } from '@/lib/games/catalog';
import { defineModel, requiredDate, requiredNumber, requiredString } from './define-model';

/** A player's one row on one of the arcade's scoreboards. */
export interface BestScoreDoc {
  _id: string;
  game: GameId;
  level: string;
  userId: string;
  score: number;
  /** The score, negated in a game where fewest is best, so that every scoreboard sorts one way. */
  merit: number;
  at: Date;
}

const schema = new Schema<BestScoreDoc>({
  game: requiredString,
  level: requiredString,
  userId: requiredString,
  score: requiredNumber,
  merit: requiredNumber,
  at: requiredDate,
});
schema.index({ userId: 1, game: 1, level: 1 }, { unique: true });
schema.index({ game: 1, level: 1, merit: -1, at: 1, _id: 1 });

export const BestScore = defineModel('BestScore', schema, { collection: 'bestScores' });
