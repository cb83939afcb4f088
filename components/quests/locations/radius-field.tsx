'use client';

import { type ReactNode, useState } from 'react';
import { Distance } from '@/components/ui/distance';
import { FieldError } from '@/components/ui/field';
import { TextField } from '@/components/ui/fields';
import { RadioCards } from '@/components/ui/radio-cards';
import { useSchool } from '@/components/ui/school';
import { FEET_PER_METRE } from '@/lib/rules/format';
import { reachM } from '@/lib/rules/play/arrival';
import { DEFAULT_RADIUS_M } from '@/lib/rules/position/geo';

const BUILDING_RADIUS_M = 40;

const SIZES = [
  { value: 'point', label: 'A point', hint: 'A statue or a door: the 10 ft square.' },
  { value: 'area', label: 'A building or area', hint: 'Wide enough to reach from outside.' },
] as const;

/** Asks in the school's units, and answers in metres. */
export function RadiusField({
  label = 'How big is it?',
  radiusM,
  onChange,
}: {
  label?: string;
  radiusM: number;
  onChange: (radiusM: number) => void;
}): ReactNode {
  const { units } = useSchool();
  const perMetre = units === 'feet' ? FEET_PER_METRE : 1;
  const [size, setSize] = useState<'point' | 'area'>(radiusM === DEFAULT_RADIUS_M ? 'point' : 'area');
  return (
    <div className="flex flex-col gap-3">
      <RadioCards
        name="size"
        label={label}
        options={SIZES}
        value={size}
        onChange={(chosen) => {
          setSize(chosen);
          onChange(chosen === 'point' ? DEFAULT_RADIUS_M : BUILDING_RADIUS_M);
        }}
      />
      {size === 'area' ? (
        <TextField
          name="radiusM"
          label={`Radius in ${units}`}
          type="number"
          inputMode="decimal"
          step="any"
          defaultValue={Number((radiusM * perMetre).toFixed(units === 'feet' ? 0 : 1))}
          onChange={({ target }) => onChange(Math.round((Number(target.value) / perMetre) * 100) / 100)}
        />
      ) : (
        <FieldError name="radiusM" />
      )}
      <p className="text-muted text-sm">
        Phones are not exact, so a check-in counts within <Distance metres={reachM({ radiusM })} /> of the
        pin.
      </p>
    </div>
  );
}
