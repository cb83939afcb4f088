import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { GameId } from '@/lib/games/catalog';
import { Chip } from './art-chip';
import { DoorFigure, GhostFigure, PlayerFigure } from './ghost-hunt/figures';

const GOLD = 'fill-gold';

function square(texts: string, marked: string): ReactNode {
  return [...texts].map(
    (text, cell) =>
      text !== '.' && (
        <Chip
          key={cell}
          x={52 + 28 * (cell % 3)}
          y={21 + 28 * Math.floor(cell / 3)}
          width={25}
          text={text}
          className={text === marked ? GOLD : undefined}
        />
      ),
  );
}

/** Each game's colour, and its picture on a canvas of 160 by 100. */
const ART: Record<GameId, [colour: string, picture: ReactNode]> = {
  'digit-dilemma': [
    '#1f6feb',
    <>
      <Chip x={32} y={62} width={32} tilt={-12} text="7" />
      <Chip x={128} y={38} width={32} tilt={10} text="15" />
      <Chip x={80} y={49} width={52} tilt={-4} text="?" className={GOLD} />
    </>,
  ],
  'group-guess': [
    '#c2378a',
    <>
      <Chip x={36} y={64} width={34} tilt={-10} text="4" />
      <Chip x={124} y={64} width={34} tilt={10} text="21" />
      <Chip x={80} y={60} width={42} text="12" className={GOLD} />
      <path d="m66 33-3-18 10 8 7-12 7 12 10-8-3 18z" className={GOLD} />
    </>,
  ],
  'sliding-tiles': ['#d95f18', square('1234.5786', '5')],
  sudoku: ['#0e8577', square('5 3 9 7 1', '9')],
  'ghost-hunt': [
    '#2b2f63',
    <>
      <path
        d="M58 22v34H28m74 24V46M84 20h36"
        fill="none"
        stroke="#a9b1ff"
        strokeWidth="4"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
      <svg x="10" y="8" width="44" height="44">
        <GhostFigure />
      </svg>
      <svg x="58" y="40" width="42" height="42">
        <PlayerFigure />
      </svg>
      <svg x="108" y="32" width="44" height="44">
        <DoorFigure />
      </svg>
    </>,
  ],
  'memory-match': [
    '#7443d6',
    <>
      <Chip x={38} y={54} width={38} height={54} tilt={-12} text="Aa" className={GOLD} />
      <Chip x={122} y={54} width={38} height={54} tilt={12} text="Aa" className={GOLD} />
      <Chip x={80} y={47} width={38} height={54} text="?" />
    </>,
  ],
  'word-storm': [
    '#33587a',
    <>
      <path
        d="M22 44v12m10-18v10M128 8v14m10-8v10M70 48v8"
        stroke="white"
        opacity="0.4"
        strokeWidth="3"
        strokeLinecap="round"
      />
      <Chip x={56} y={22} width={52} height={22} tilt={-5} text="quad" />
      <Chip x={114} y={47} width={52} height={22} tilt={6} text="dorm" />
      <Chip x={62} y={76} width={58} height={22} tilt={-3} text="finals" className={GOLD} />
    </>,
  ],
};

export function GameArt({ game, className }: { game: GameId; className?: string }): ReactNode {
  const [background, picture] = ART[game];
  return (
    <svg aria-hidden viewBox="0 0 160 100" style={{ background }} className={clsx('shrink-0', className)}>
      {picture}
    </svg>
  );
}
