'use client';

import { type ReactNode, useState } from 'react';
import { phaseAt } from '@/components/clock/play-clock';
import { useServerNow } from '@/lib/client/clock';
import { useWakeLock } from '@/lib/client/wake-lock';
import { isOver } from '@/lib/rules/play/phase';
import type { BoardView } from '@/lib/schemas/big-screen';
import { BoardFooter } from './board-footer';
import { BoardHeader } from './board-header';
import { Leaders } from './leaders';
import { Reveal, type RevealScript } from './reveal';
import { SidePanel } from './side-panel';
import { useBoard } from './use-board';
import './big-screen.css';

export function BigScreen({ token, rendered }: { token: string; rendered: BoardView }): ReactNode {
  const [script, setScript] = useState<RevealScript>();
  const { board, revoked, status } = useBoard(token, rendered, (frozen, revealed) => {
    if (isOver(revealed.competition.phase))
      setScript({ leaders: revealed.leaders, atFreeze: frozen.leaders });
  });
  const now = useServerNow(rendered.competition.serverTime);
  const phase = phaseAt(board.competition, now);
  const canReplay = isOver(phase) && !board.competition.frozenAt && board.leaders.length > 0;
  useWakeLock(!revoked);

  if (revoked) {
    return (
      <main data-big-screen className="hero grid min-h-dvh place-content-center gap-3 p-8 text-center">
        <h1 className="text-4xl">This link no longer works</h1>
        <p className="text-xl">Ask the hosts for a new one.</p>
      </main>
    );
  }
  return (
    <main
      data-big-screen
      className="hero flex min-h-dvh flex-col gap-4 px-4 pt-6 pb-2 lg:h-dvh lg:overflow-hidden lg:px-10"
    >
      <BoardHeader board={board} phase={phase} now={now} />
      <div className="grid min-h-0 flex-1 grid-cols-1 gap-6 lg:grid-cols-2 lg:grid-rows-1 lg:gap-8">
        {script ? (
          <Reveal script={script} onDone={() => setScript(undefined)} />
        ) : (
          <>
            <Leaders leaders={board.leaders} />
            <SidePanel board={board} phase={phase} now={now} />
          </>
        )}
      </div>
      <BoardFooter
        offline={status === 'offline'}
        onSkip={script && (() => setScript(undefined))}
        onReplay={canReplay && !script ? () => setScript({ leaders: board.leaders }) : undefined}
      />
    </main>
  );
}
