import clsx from 'clsx';
import { CircleHelp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BoardProps } from '@/components/games/board-props';
import { Counters } from '@/components/games/counters';
import { Ending } from '@/components/games/ending';
import { GuessChip, VERDICTS } from '@/components/games/guess-chip';
import { NumberPad } from '@/components/games/number-pad';
import { RangeBar } from '@/components/games/range-bar';
import { useSoundOnRise } from '@/components/games/use-sound-on-rise';
import { TONES } from '@/components/ui/tone';
import type { DigitMove, DigitView } from '@/lib/games/digit-dilemma/rules';

const ADVICE = { low: 'Higher than', high: 'Lower than', right: 'It is' };

export function DigitBoard({ board, pending, play, outcome }: BoardProps<DigitView, DigitMove>): ReactNode {
  const { range, par, guesses } = board;
  const last = guesses.at(-1);
  const { Icon, tone } = last ? VERDICTS[last.verdict] : { Icon: CircleHelp, tone: TONES.brand };
  const advice = last ? `${ADVICE[last.verdict]} ${last.value}` : 'What’s my number?';
  useSoundOnRise(guesses.length, last?.verdict === 'right' ? 'right' : 'clue');

  return (
    <>
      <Ending title="You got it!">
        The number was <strong className="text-xl">{board.number}</strong>.
      </Ending>
      <Counters values={{ Par: par, Attempts: guesses.length }}>
        A number from {range.min} to {range.max}
      </Counters>
      {!outcome?.gaveUp && (
        <div
          role="status"
          className={clsx('grid h-24 place-items-center rounded-3xl transition-colors', tone)}
        >
          <p
            key={guesses.length}
            className="font-display animate-pop flex items-center gap-2 text-2xl font-extrabold @xs:text-3xl"
          >
            <Icon className="animate-bob size-9" strokeWidth={3} />
            {pending[0] ? `${pending[0].value}…` : advice}
          </p>
        </div>
      )}
      {!outcome && (
        <>
          <RangeBar range={range} guesses={guesses} />
          <NumberPad action="Guess" onGuess={(value) => play({ type: 'guess', value })} />
        </>
      )}
      <ol aria-label="Guesses" className="flex flex-wrap justify-center gap-1.5 empty:hidden">
        {guesses.map((guess) => (
          <li key={guess.value}>
            <GuessChip guess={guess} />
          </li>
        ))}
      </ol>
    </>
  );
}
