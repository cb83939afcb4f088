'use client';

import { ArrowLeft, Flag, Save } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { GameTable } from '@/components/games/game-table';
import { stuckMoves } from '@/components/games/open-queue';
import { Button, LinkButton } from '@/components/ui/button';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { Section } from '@/components/ui/page';
import { CATALOG, levelLabel } from '@/lib/games/catalog';
import { formatCount } from '@/lib/rules/format';
import type { ArcadeGameView } from '@/lib/schemas/arcade/arcade';
import { GameFoot } from './game-foot';
import { GameSummary } from './game-summary';
import { LatestScores } from './latest-scores';
import { useArcadeGame } from './use-arcade-game';

export function ArcadeScreen({ rendered, userId }: { rendered: ArcadeGameView; userId: string }): ReactNode {
  const live = useArcadeGame(rendered);
  const { game, forfeit } = live;
  const [unsent, setUnsent] = useState(0);
  const [asking, setAsking] = useState(false);

  return (
    <div className="flex min-h-dvh flex-col">
      <main className="mx-auto flex w-full max-w-lg grow flex-col gap-3 px-3 pt-[max(0.75rem,env(safe-area-inset-top))] pb-3">
        <header className="flex flex-wrap items-center justify-between gap-2">
          <div className="min-w-0 grow basis-[7rem]">
            <h1 className="text-2xl leading-[calc(7/6)] font-extrabold">{CATALOG[game.game].title}</h1>
            <p className="text-muted truncate text-sm font-semibold">
              {levelLabel(game.game, game.level)} · {game.players.map(({ nickname }) => nickname).join(', ')}
            </p>
          </div>
          {/* Every move is saved as it is made, so leaving is all that there is to do, unless one is stuck. */}
          <LinkButton
            href="/arcade"
            variant="secondary"
            size="sm"
            className="shrink-0"
            onClick={(event) => {
              const stuck = stuckMoves(userId, game.id);
              if (stuck > 0) event.preventDefault();
              setUnsent(stuck);
            }}
          >
            {game.outcome ? <ArrowLeft /> : <Save />} {game.outcome ? 'Arcade' : 'Save and leave'}
          </LinkButton>
        </header>
        <GameTable
          key={game.deal}
          game={game}
          line={live}
          userId={userId}
          summary={<GameSummary {...live} userId={userId} />}
        />
        {game.outcome ? (
          <Section title="Scoreboard">
            <LatestScores key={game.deal} game={game.game} level={game.level} />
          </Section>
        ) : (
          <Button
            variant="ghost"
            size="sm"
            className="text-muted mt-auto self-center"
            onClick={() => setAsking(true)}
          >
            <Flag /> Give up
          </Button>
        )}
        <ConfirmDialog
          open={asking}
          onClose={() => setAsking(false)}
          title="Give up this game?"
          body={`It ends with no score${game.teamId ? ', for your whole team' : ''}. To keep it for later, choose Save and leave.`}
          action="Give it up"
          onConfirm={async () => void (await forfeit())}
        />
        <ConfirmDialog
          harmless
          open={unsent > 0}
          onClose={() => setUnsent(0)}
          title="Leave with no signal?"
          body={`${formatCount(unsent, 'move has', 'moves have')} not reached the server. Nothing is lost if you resume the game in this browser, but another will not have the latest.`}
          action="Leave"
          onConfirm={async () => ({ goTo: '/arcade' })}
        />
      </main>
      <GameFoot game={game.game} level={game.level} />
    </div>
  );
}
