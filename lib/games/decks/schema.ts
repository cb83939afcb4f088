import { z } from 'zod';
import { allDiffer, plainText } from '@/lib/games/plain-text';
import { name } from '@/lib/schemas/fields';
import { BUILT_IN_DECK_IDS, DECK_LIMITS } from './deck';

const { minCards, maxCards, termLength, definitionLength } = DECK_LIMITS;

const side = (what: string, length: number): z.ZodString =>
  z
    .string()
    .trim()
    .max(length, `Keep a ${what} to ${length} characters.`)
    .refine((text) => plainText(text) !== '', `Every card needs a ${what}.`);

export const deck = z.object({
  name,
  cards: z
    .array(z.object({ term: side('term', termLength), definition: side('definition', definitionLength) }))
    .min(minCards, `A deck needs at least ${minCards} cards.`)
    .max(maxCards, `A deck holds at most ${maxCards} cards.`)
    .refine((cards) => allDiffer(cards.map(({ term }) => term)), 'Two cards have the same term.')
    .refine(
      (cards) => allDiffer(cards.map(({ definition }) => definition)),
      'Two cards have the same definition.',
    ),
});

export const deckChoice = z.union([z.enum(BUILT_IN_DECK_IDS), deck], 'Choose a deck.');
