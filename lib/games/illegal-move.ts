import { conflict, type Refusal } from '@/lib/rules/refusal';

/** A well-formed move that the game does not allow as it stands. */
export function illegalMove(detail: string): Refusal {
  return conflict('illegal_move', detail, 'move');
}
