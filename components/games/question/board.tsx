import { Check, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { BoardProps } from '@/components/games/board-props';
import { Counters } from '@/components/games/counters';
import { Ending } from '@/components/games/ending';
import { MoveProblem } from '@/components/games/move-problem';
import { useSoundOnRise } from '@/components/games/use-sound-on-rise';
import { Alert } from '@/components/ui/alert';
import { Button } from '@/components/ui/button';
import { TextField } from '@/components/ui/fields';
import { RadioCards } from '@/components/ui/radio-cards';
import { QUESTION_LIMITS } from '@/lib/games/question/limits';
import type { QuestionMove, QuestionView } from '@/lib/games/question/rules';

function hintFor({ type, tolerance }: QuestionView): string {
  if (type === 'text') return 'Capitals, accents and a small typo do not matter.';
  return tolerance ? `A number. Within ${tolerance} either way counts.` : 'The exact number.';
}

export function QuestionBoard({
  board,
  pending,
  play,
  outcome,
}: BoardProps<QuestionView, QuestionMove>): ReactNode {
  const [answer, setAnswer] = useState('');
  const wrong = board.tries.filter(({ right }) => !right).map((tried) => tried.answer);
  useSoundOnRise(wrong.length, 'wrong');

  async function submit(): Promise<void> {
    if (pending.length === 0 && (await play({ type: 'answer', answer }))) setAnswer('');
  }

  return (
    <>
      <Ending
        title={outcome?.won ? 'That’s right!' : 'Out of attempts'}
        icon={outcome?.won ? <Check /> : <X />}
      />
      {!outcome && (
        <Counters values={{ 'Attempts left': board.attemptsLeft }}>Your team shares its attempts.</Counters>
      )}
      <p className="font-display text-xl font-bold whitespace-pre-line">{board.prompt}</p>
      {outcome?.won && <Alert tone="success">{board.tries.at(-1)?.answer}</Alert>}
      {wrong.length > 0 && !outcome?.won && (
        <Alert key={wrong.length} tone="warning" title="Not right" className="animate-shake">
          {wrong.join(' · ')}
        </Alert>
      )}
      {!outcome && (
        <form
          className="flex flex-col gap-3"
          onSubmit={(event) => {
            event.preventDefault();
            void submit();
          }}
        >
          {board.choices ? (
            <RadioCards
              name="answer"
              label="Your answer"
              className="[&_label]:basis-full"
              value={answer}
              onChange={setAnswer}
              options={board.choices
                .filter((choice) => !wrong.includes(choice))
                .map((value) => ({ value, label: value }))}
            />
          ) : (
            <TextField
              name="answer"
              label="Your answer"
              hint={hintFor(board)}
              autoComplete="off"
              maxLength={QUESTION_LIMITS.answerLength}
              value={answer}
              onChange={({ target }) => setAnswer(target.value)}
            />
          )}
          <MoveProblem />
          <Button type="submit" size="lg" busy={pending.length > 0} disabled={answer.trim() === ''}>
            Answer
          </Button>
        </form>
      )}
    </>
  );
}
