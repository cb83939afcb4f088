import { Delete } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { Button } from '@/components/ui/button';
import { playSound } from '@/lib/client/sound';
import { MoveProblem } from './move-problem';
import { useKeys } from './use-keys';

const MOST_DIGITS = 4;
const DIGITS = [...'1234567890'];

/** Its own keys, since a phone's keyboard would cover the clues. */
export function NumberPad({
  action,
  onGuess,
}: {
  action: string;
  onGuess: (value: number) => void;
}): ReactNode {
  const [text, setText] = useState('');
  const input = useRef<HTMLInputElement>(null);

  function type(digit: string): void {
    playSound('tap');
    setText((typed) => (typed + digit).slice(0, MOST_DIGITS));
  }
  function typeOnKeyboard(digit: string): void {
    type(digit);
    input.current?.focus();
  }
  useKeys({ keys: Object.fromEntries(DIGITS.map((digit) => [digit, () => typeOnKeyboard(digit)])) });

  const key = (digit: string): ReactNode => (
    <Button
      key={digit}
      variant="secondary"
      className="font-display min-h-12 text-2xl"
      onClick={() => type(digit)}
    >
      {digit}
    </Button>
  );

  return (
    <form
      className="flex flex-col gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        if (text === '') return;
        onGuess(Number(text));
        setText('');
      }}
    >
      <input
        ref={input}
        aria-label="Your guess"
        placeholder="?"
        inputMode="none"
        autoComplete="off"
        maxLength={MOST_DIGITS}
        value={text}
        onChange={({ target }) => setText(target.value.replace(/\D/g, ''))}
        className="control font-display py-1 text-center text-3xl font-extrabold"
      />
      <div className="grid grid-cols-3 gap-2">
        {DIGITS.slice(0, -1).map(key)}
        <Button variant="secondary" aria-label="Delete" onClick={() => setText(text.slice(0, -1))}>
          <Delete />
        </Button>
        {key('0')}
        <Button type="submit" className="px-1">
          {action}
        </Button>
      </div>
      <MoveProblem />
    </form>
  );
}
