import type { ReactNode } from 'react';
import type { OptionsProps } from '@/components/games/options-props';
import { SelectField } from '@/components/ui/fields';
import { indexes } from '@/lib/games/chance';
import { DEFAULT_UNDOS, MAX_UNDOS } from '@/lib/games/sliding-tiles/info';

export function TilesOptions({ name, value, onChange }: OptionsProps<'sliding-tiles'>): ReactNode {
  return (
    <SelectField
      name={`${name}.undos`}
      label="Undos"
      value={value.undos ?? DEFAULT_UNDOS}
      onChange={({ target }) => onChange({ ...value, undos: Number(target.value) })}
    >
      {indexes(MAX_UNDOS + 1).map((undos) => (
        <option key={undos}>{undos}</option>
      ))}
    </SelectField>
  );
}
