import type { z } from 'zod';
import { invalid } from '@/lib/rules/refusal';

/** Reads what a player sent as one of a game's moves, or refuses it. */
export function parseMove<Move>(schema: z.ZodType<Move>, sent: unknown): Move {
  const parsed = schema.safeParse(sent);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw invalid(['move', ...(issue?.path ?? [])].join('.'), issue?.message ?? 'That is not a move.');
}
