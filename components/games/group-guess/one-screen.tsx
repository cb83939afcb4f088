import { type ReactNode, useState } from 'react';
import type { BoardProps } from '@/components/games/board-props';
import { MoveProblem } from '@/components/games/move-problem';
import { Button } from '@/components/ui/button';
import { TextField } from '@/components/ui/fields';
import { BOT_ID } from '@/lib/games/group-guess/info';
import type { GroupMove, GroupView } from '@/lib/games/group-guess/rules';
import { seatName } from './seat-name';

/** One round: a field for each player, and one button. */
export function OneScreen({
  board,
  players,
  pending,
  problem,
  play,
}: BoardProps<GroupView, GroupMove>): ReactNode {
  const people = board.seats.filter(({ id }) => id !== BOT_ID);
  const [texts, setTexts] = useState(() => people.map(() => ''));
  const errorAt = (index: number): string | undefined => problem?.errors[`move.values.${index}`]?.[0];

  return (
    <form
      className="flex flex-col gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        const values = texts.map((text) => (text === '' ? null : Number(text)));
        if (pending.length === 0) void play({ type: 'guess-all', round: board.rounds.length + 1, values });
      }}
    >
      <div className="grid grid-cols-[repeat(auto-fit,minmax(6rem,1fr))] gap-3 [&_input]:text-center [&_input]:text-2xl [&_input]:font-bold [&_label]:truncate">
        {people.map((seat, index) => (
          <TextField
            key={seat.id}
            name={seat.id}
            label={seatName(seat, players)}
            error={errorAt(index)}
            placeholder="?"
            inputMode="numeric"
            autoComplete="off"
            maxLength={4}
            autoFocus={index === 0 && board.rounds.length > 0 && matchMedia('(pointer: fine)').matches}
            value={texts[index]}
            onChange={({ target }) => setTexts(texts.with(index, target.value.replace(/\D/g, '')))}
          />
        ))}
      </div>
      {!people.some((_seat, index) => errorAt(index)) && <MoveProblem />}
      <Button type="submit" size="lg" busy={pending.length > 0}>
        Reveal the guesses
      </Button>
      <p className="text-muted text-center text-sm">An empty field sits the round out.</p>
    </form>
  );
}
