import { z } from 'zod';
import type { Game } from '@/lib/games/contract';
import { illegalMove } from '@/lib/games/illegal-move';
import { plainText } from '@/lib/games/plain-text';
import { invalid } from '@/lib/rules/refusal';
import { matchesNumber, matchesText, readNumber } from './match';
import { answerText, type Question } from './schema';

const move = z.object({ type: z.literal('answer'), answer: answerText });
export type QuestionMove = z.infer<typeof move>;

interface QuestionState {
  question: Question;
  tries: { answer: string; right: boolean }[];
}

/** The right answer is never shown, even at the end, since other teams have yet to give it. */
export interface QuestionView {
  type: Question['type'];
  prompt: string;
  choices?: string[];
  tolerance?: number;
  tries: QuestionState['tries'];
  attemptsLeft: number;
}

/** Throws for an answer of the wrong form, so that it uses up no attempt. */
function isRight(question: Question, answer: string): boolean {
  if (question.type === 'text') return question.answers.some((accepted) => matchesText(answer, accepted));
  if (question.type === 'choice') {
    if (!question.choices.includes(answer)) throw invalid('move.answer', 'Pick one of the choices.');
    return answer === question.choices[question.correct];
  }
  const value = readNumber(answer);
  if (value === undefined) throw invalid('move.answer', 'Answer with a number, such as 42 or 3.5.');
  return matchesNumber(value, question.answer, question.tolerance);
}

export const questionTask: Game<Question, QuestionState, QuestionMove, QuestionView> = {
  move,

  create: (question) => ({ question, tries: [] }),

  play({ question, tries }, { answer }) {
    const right = isRight(question, answer);
    const gist = question.type === 'number' ? readNumber : plainText;
    if (tries.some((earlier) => gist(earlier.answer) === gist(answer))) {
      throw illegalMove('Your team has already tried that. It was not counted again.');
    }
    return { question, tries: [...tries, { answer, right }] };
  },

  view: ({ question, tries }) => ({
    type: question.type,
    prompt: question.prompt,
    ...(question.type === 'choice' && { choices: question.choices }),
    ...(question.type === 'number' && { tolerance: question.tolerance }),
    tries,
    attemptsLeft: question.attempts - tries.length,
  }),

  score({ question, tries }) {
    const won = tries.some(({ right }) => right);
    if (!won && tries.length < question.attempts) return undefined;
    return { won, score: tries.length, share: Number(won), ranked: false };
  },
};
