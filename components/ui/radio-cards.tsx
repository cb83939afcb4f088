'use client';

import clsx from 'clsx';
import type { ReactNode } from 'react';
import { type FieldProps, useField } from './field';

interface RadioCardsProps<Value extends string> extends FieldProps {
  options: readonly { value: Value; label: ReactNode; hint?: ReactNode; icon?: ReactNode }[];
  defaultValue?: Value;
  value?: Value;
  onChange?: (value: Value) => void;
}

export function RadioCards<Value extends string>({
  label,
  hideLabel,
  className,
  options,
  defaultValue,
  value,
  onChange,
  ...field
}: RadioCardsProps<Value>): ReactNode {
  const { control, notes } = useField(field);
  const hasHints = options.some((option) => option.hint);
  return (
    <fieldset
      data-field={field.name}
      aria-describedby={control['aria-describedby']}
      className={clsx('min-w-0 space-y-1.5', className)}
    >
      <legend className={hideLabel ? 'sr-only' : 'font-bold'}>{label}</legend>
      <div className="flex flex-wrap gap-2">
        {options.map((option) => (
          <label
            key={option.value}
            className={clsx(
              'rounded-control bg-surface has-checked:border-brand has-checked:bg-brand-soft flex min-h-12 grow cursor-pointer gap-2.5 border-2 px-3 py-2.5',
              hasHints && 'basis-48',
            )}
          >
            <input
              type="radio"
              name={field.name}
              value={option.value}
              {...(value === undefined
                ? { defaultChecked: option.value === defaultValue }
                : { checked: option.value === value })}
              onChange={() => onChange?.(option.value)}
              className="accent-brand mt-0.5 size-5 shrink-0"
            />
            <span className="min-w-0">
              <span className="flex items-center gap-1.5 font-bold [&>svg]:size-4.5">
                {option.icon}
                {option.label}
              </span>
              {option.hint && <span className="text-muted block text-sm">{option.hint}</span>}
            </span>
          </label>
        ))}
      </div>
      {notes}
    </fieldset>
  );
}
