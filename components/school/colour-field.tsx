'use client';

import { type ReactNode, useState } from 'react';
import { Field } from '@/components/ui/field';

interface ColourFieldProps {
  name: string;
  label: string;
  /** The last whole colour that was given. */
  value: string;
  onChange: (colour: string) => void;
}

/** A picker, beside the hex code that a school's style guide gives. */
export function ColourField({ name, label, value, onChange }: ColourFieldProps): ReactNode {
  const [typed, setTyped] = useState(value);

  function take(text: string): void {
    const colour = text.trim().replace(/^(?=[\da-f]{6}$)/i, '#');
    setTyped(colour);
    if (/^#[\da-f]{6}$/i.test(colour)) onChange(colour.toLowerCase());
  }

  return (
    <Field name={name} label={label}>
      {(control) => (
        <div className="flex gap-2">
          <input
            type="color"
            aria-label={`Pick the ${label.toLowerCase().replace('colour', 'shade')}`}
            value={value}
            onChange={(event) => take(event.target.value)}
            className="control size-12 shrink-0 cursor-pointer p-1.5"
          />
          <input
            className="control min-w-0"
            autoComplete="off"
            spellCheck={false}
            value={typed}
            onChange={(event) => take(event.target.value)}
            {...control}
          />
        </div>
      )}
    </Field>
  );
}
