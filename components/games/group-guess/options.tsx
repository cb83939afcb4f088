import type { ReactNode } from 'react';
import { NumberField } from '@/components/games/number-field';
import type { OptionsProps } from '@/components/games/options-props';
import { Checkbox } from '@/components/ui/fields';
import { CLASSIC_RANGE } from '@/lib/games/group-guess/info';

export function GroupOptions({ name, value, onChange }: OptionsProps<'group-guess'>): ReactNode {
  const { range = CLASSIC_RANGE, bot = false } = value;
  return (
    <>
      <div className="grid grid-cols-2 gap-3">
        <NumberField
          name={`${name}.range.min`}
          label="Lowest number"
          value={range.min}
          onChange={(min) => onChange({ ...value, range: { ...range, min } })}
        />
        <NumberField
          name={`${name}.range.max`}
          label="Highest number"
          value={range.max}
          onChange={(max) => onChange({ ...value, range: { ...range, max } })}
        />
      </div>
      <Checkbox
        name={`${name}.bot`}
        label="Let the bot play too"
        checked={bot}
        onChange={({ target }) => onChange({ ...value, bot: target.checked })}
      />
    </>
  );
}
