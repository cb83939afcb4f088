import clsx from 'clsx';
import { Flag, Trophy } from 'lucide-react';
import { type ReactNode, use, useEffect, useRef, useState } from 'react';
import { Confetti } from '@/components/ui/confetti';
import { playSound } from '@/lib/client/sound';
import { TableContext } from './table-context';

/** Long enough to see the last move land, and for a hurried finger to stop tapping. */
const LAST_MOVE_MS = 600;

interface EndingProps {
  title: string;
  icon?: ReactNode;
  children?: ReactNode;
}

/** A board's last word, above the score. It shows nothing until the game is over. */
export function Ending({ title, icon, children }: EndingProps): ReactNode {
  const { outcome, summary } = use(TableContext);
  const heading = useRef<HTMLHeadingElement>(null);
  const [witnessed] = useState(!outcome);
  const [due, setDue] = useState(!witnessed);
  const won = outcome?.won;

  useEffect(() => {
    if (won === undefined || !witnessed) return;
    const timer = setTimeout(() => {
      setDue(true);
      playSound(won ? 'win' : 'lose');
    }, LAST_MOVE_MS);
    return () => clearTimeout(timer);
  }, [won, witnessed]);

  useEffect(() => {
    if (due && witnessed) heading.current?.focus();
  }, [due, witnessed]);

  if (!outcome || !due) return null;
  return (
    <section
      className={clsx(
        'animate-rise flex flex-col items-center gap-2 rounded-3xl p-5 text-center [--focus:white]',
        won ? 'hero' : 'night',
      )}
    >
      {won && witnessed && <Confetti />}
      <span
        className={clsx(
          'animate-pop text-on-accent grid size-16 -rotate-6 place-items-center rounded-full border-4 border-white [&>svg]:size-8',
          won ? 'bg-gold' : 'bg-silver',
        )}
      >
        {icon ?? (won ? <Trophy /> : <Flag />)}
      </span>
      <h2
        ref={heading}
        tabIndex={-1}
        className="max-w-full scroll-mt-32 text-3xl font-extrabold outline-none"
      >
        {outcome.gaveUp ? 'You gave up' : title}
      </h2>
      {children && <p className="max-w-full">{children}</p>}
      {summary}
    </section>
  );
}
