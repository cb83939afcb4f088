import clsx from 'clsx';
import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BoardProps } from '@/components/games/board-props';
import { Counters } from '@/components/games/counters';
import { Ending } from '@/components/games/ending';
import { MoveProblem } from '@/components/games/move-problem';
import { useKeys } from '@/components/games/use-keys';
import { useSwipe } from '@/components/games/use-swipe';
import { Button } from '@/components/ui/button';
import { playSound } from '@/lib/client/sound';
import { indexes } from '@/lib/games/chance';
import { type Direction, neighbour } from '@/lib/games/grid';
import { GAP, isSolved, moveTiles, type TilesMove, type TilesState } from '@/lib/games/sliding-tiles/tiles';
import { formatCount } from '@/lib/rules/format';
import { PictureChoice, useTilePicture } from './picture-choice';
import { Tile } from './tile';

/** A tile that slides one way comes from the gap's other side. */
const OPPOSITE = { up: 'down', down: 'up', left: 'right', right: 'left' } as const;

export function TilesBoard({
  board,
  pending,
  play,
  outcome,
  stopPhotoId,
}: BoardProps<TilesState, TilesMove>): ReactNode {
  const state = pending.reduce((soFar, move) => moveTiles(soFar, move) ?? soFar, board);
  const { size, tiles, moves } = state;
  const picture = useTilePicture(stopPhotoId);
  const solved = isSolved(tiles);

  function attempt(move: TilesMove): void {
    if (outcome || solved || !moveTiles(state, move)) return;
    playSound('tap');
    void play(move);
  }
  function slide(direction: Direction): void {
    const tile = tiles[neighbour(tiles.indexOf(GAP), OPPOSITE[direction], size) ?? -1];
    if (tile) attempt({ type: 'slide', tile });
  }
  useKeys({ arrow: slide, keys: { u: () => attempt({ type: 'undo' }) } });
  const swipe = useSwipe(slide);

  return (
    <>
      <Ending title="Solved!">In {formatCount(moves, 'move')}.</Ending>
      <Counters values={{ Par: state.par, Moves: moves }}>
        {picture.url ? (
          <img src={picture.url} alt="The whole picture" className="size-12 rounded-lg object-cover" />
        ) : (
          `Line up 1 to ${size * size - 1}`
        )}
      </Counters>
      <div
        {...swipe}
        className={clsx(
          'bg-line mx-auto w-full max-w-[max(17rem,56dvh)] rounded-3xl p-1.5',
          !outcome && 'touch-none',
        )}
      >
        <div role="group" aria-label="Tiles" className="@container relative aspect-square">
          {indexes(size * size - 1).map((home) => (
            <Tile
              key={home}
              home={home}
              cell={tiles.indexOf(home + 1)}
              size={size}
              pictureUrl={picture.url}
              solved={solved}
              onSlide={() => attempt({ type: 'slide', tile: home + 1 })}
            />
          ))}
          {solved && picture.url && (
            <img
              src={picture.url}
              alt=""
              className="animate-cheer absolute size-full rounded-2xl object-cover"
            />
          )}
        </div>
      </div>
      <MoveProblem />
      {!outcome && (
        <div className="flex flex-wrap justify-center gap-2">
          <Button
            variant="secondary"
            size="sm"
            disabled={state.history.length === 0}
            onClick={() => attempt({ type: 'undo' })}
          >
            <Undo2 /> Undo ({state.undosLeft})
          </Button>
          <PictureChoice {...picture} />
        </div>
      )}
    </>
  );
}
