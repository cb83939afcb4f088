import { Bot, Crown } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BoardProps } from '@/components/games/board-props';
import { Counters } from '@/components/games/counters';
import { Ending } from '@/components/games/ending';
import { RangeBar } from '@/components/games/range-bar';
import { useSoundOnRise } from '@/components/games/use-sound-on-rise';
import { BOT_ID } from '@/lib/games/group-guess/info';
import type { GroupMove, GroupView } from '@/lib/games/group-guess/rules';
import { OneScreen } from './one-screen';
import { OwnPhone } from './own-phone';
import { SeatList } from './seat-list';
import { seatName } from './seat-name';

const GLOATS = [
  'Beep boop, lucky me! You did all the hard work.',
  'I only guessed, you know. You were so close!',
  'A win for the toaster family! Rematch, friend?',
];

export function GroupBoard(props: BoardProps<GroupView, GroupMove>): ReactNode {
  const { board, outcome, players } = props;
  const { range, rounds, seats } = board;
  const winner = seats.find(({ id }) => id === outcome?.winnerId);
  const botWon = winner?.id === BOT_ID;
  useSoundOnRise(rounds.length, 'clue');

  return (
    <>
      <Ending
        title={winner ? `${seatName(winner, players)} wins!` : 'Nobody found it'}
        icon={winner && (botWon ? <Bot /> : <Crown />)}
      >
        {botWon && <span className="block italic">“{GLOATS[rounds.length % GLOATS.length]}”</span>}
        The number was <strong className="text-xl">{board.number}</strong>.
      </Ending>
      <Counters values={{ Par: board.par, Round: rounds.length + (outcome ? 0 : 1) }}>
        A number from {range.min} to {range.max}
      </Counters>
      {!outcome && <RangeBar range={range} guesses={rounds.flat()} />}
      {!outcome && (board.oneScreen ? <OneScreen key={rounds.length} {...props} /> : <OwnPhone {...props} />)}
      <SeatList board={board} players={players} over={outcome !== undefined} />
    </>
  );
}
