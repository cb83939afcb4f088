import { CloudLightning, Pause, Play, Sun } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { BoardProps } from '@/components/games/board-props';
import { Counters } from '@/components/games/counters';
import { Ending } from '@/components/games/ending';
import { MoveProblem } from '@/components/games/move-problem';
import { useSoundOnRise } from '@/components/games/use-sound-on-rise';
import { Button } from '@/components/ui/button';
import { plainText } from '@/lib/games/plain-text';
import { dropClearedBy, isFalling, LIVES, replay, withEntry } from '@/lib/games/word-storm/replay';
import type { StormMove, StormView } from '@/lib/games/word-storm/rules';
import { Sky } from './sky';
import { useStormClock } from './use-storm-clock';

export function StormBoard({
  board,
  pending,
  play,
  problem,
  outcome,
}: BoardProps<StormView, StormMove>): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState('');
  const running = board.running && !pending.some(({ type }) => type === 'pause');
  const atMs = useStormClock(board, running, problem !== undefined);
  const drops = pending.reduce(
    (soFar, move) => (move.type === 'enter' ? withEntry(soFar, move.text, move.atMs) : soFar),
    board.drops,
  );
  const { cleared, lives, score, over } = replay(drops, atMs);
  const blownOut = over && drops.length > 0;
  const [lastHit] = drops
    .filter(({ clearedMs }) => clearedMs !== undefined)
    .sort((a, b) => (b.clearedMs ?? 0) - (a.clearedMs ?? 0));
  useSoundOnRise(cleared, 'right');
  useSoundOnRise(LIVES - lives, 'wrong');

  function pause(): void {
    if (running) void play({ type: 'pause', atMs });
  }
  function start(): void {
    // Within the tap, or a phone would not raise its keyboard.
    input.current?.focus();
    void play({ type: 'start' });
  }
  function type(text: string): void {
    const hit = running && !blownOut && dropClearedBy(drops, text, atMs) >= 0;
    if (hit) void play({ type: 'enter', text, atMs });
    setTyped(hit ? '' : text.trimStart());
  }

  // The storm waits for a player who leaves. A pause is also how the server hears that it has blown out.
  const stop = useEffectEvent(pause);
  useEffect(() => {
    const whenHidden = (): void => void (document.hidden && stop());
    document.addEventListener('visibilitychange', whenHidden);
    return () => {
      document.removeEventListener('visibilitychange', whenHidden);
      stop();
    };
  }, []);
  useEffect(() => {
    if (blownOut) stop();
  }, [blownOut]);

  const astray =
    typed !== '' &&
    !drops.some((drop) => isFalling(drop, atMs) && plainText(drop.term).startsWith(plainText(typed)));

  return (
    <>
      <Ending
        title={outcome?.won ? 'The sky is clear!' : 'The storm wins'}
        icon={outcome?.won ? <Sun /> : <CloudLightning />}
      >
        You cleared {cleared} of {board.words} words.
      </Ending>
      <Counters values={{ Lives: lives, Score: score }}>
        {cleared} of {board.words} words
      </Counters>
      {!outcome && (
        <>
          <Sky drops={drops} atMs={atMs} typed={typed}>
            {blownOut ? (
              <Button variant="accent" size="lg" busy={pending.length > 0} onClick={pause}>
                See the score
              </Button>
            ) : (
              !running && (
                <>
                  <p className="font-display text-2xl font-extrabold">
                    {drops.length > 0 ? 'Paused' : 'A storm is coming'}
                  </p>
                  <Button variant="accent" size="lg" busy={pending.length > 0} onClick={start}>
                    <Play /> {drops.length > 0 ? 'Go on' : 'Start'}
                  </Button>
                </>
              )
            )}
          </Sky>
          <div className="flex items-center gap-2">
            <input
              ref={input}
              aria-label="Type a falling word"
              aria-invalid={astray}
              placeholder="Type a falling word"
              autoComplete="off"
              autoCapitalize="none"
              autoCorrect="off"
              spellCheck={false}
              maxLength={100}
              value={typed}
              onChange={({ target }) => type(target.value)}
              onBlur={pause}
              onKeyDown={({ key }) => key === 'Enter' && setTyped('')}
              className="control text-center text-xl font-bold"
            />
            <Button variant="secondary" size="icon" aria-label="Pause" disabled={!running} onClick={pause}>
              <Pause />
            </Button>
          </div>
          <p className="text-muted min-h-10 text-center text-sm">
            {lastHit && (
              <>
                <strong className="text-ink">{lastHit.term}</strong>: {lastHit.definition}
              </>
            )}
          </p>
        </>
      )}
      <MoveProblem />
    </>
  );
}
