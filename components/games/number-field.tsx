import { type ComponentProps, type ReactNode, useState } from 'react';
import { TextField } from '@/components/ui/fields';

interface NumberFieldProps extends Omit<ComponentProps<typeof TextField>, 'value' | 'onChange'> {
  value: number | undefined;
  /** Blank is NaN, which goes to the server as null and is refused by name. */
  onChange: (value: number) => void;
}

/** Keeps the text as typed, so that "1." and "-" survive on the way to a number. */
export function NumberField({ value, onChange, ...field }: NumberFieldProps): ReactNode {
  const [typed, setTyped] = useState('');
  const given = value ?? NaN;
  const text = Object.is(parseFloat(typed), given) ? typed : String(Number.isNaN(given) ? '' : given);
  return (
    <TextField
      type="number"
      value={text}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(parseFloat(target.value));
      }}
      {...field}
    />
  );
}
