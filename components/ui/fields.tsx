'use client';

import clsx from 'clsx';
import { ChevronDown } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Field, type FieldProps, useField } from './field';

type Props<Tag extends 'input' | 'textarea' | 'select'> = FieldProps & Omit<ComponentProps<Tag>, 'id'>;

function split<All extends FieldProps>({ name, label, hint, error, hideLabel, className, ...native }: All) {
  return [{ name, label, hint, error, hideLabel, className }, native] as const;
}

export function TextField(props: Props<'input'>): ReactNode {
  const [field, native] = split(props);
  return <Field {...field}>{(control) => <input className="control" {...control} {...native} />}</Field>;
}

export function TextArea(props: Props<'textarea'>): ReactNode {
  const [field, native] = split(props);
  return (
    <Field {...field}>
      {(control) => <textarea rows={3} className="control" {...control} {...native} />}
    </Field>
  );
}

/** Its children are `<option>`s. */
export function SelectField(props: Props<'select'>): ReactNode {
  const [field, native] = split(props);
  return (
    <Field {...field}>
      {(control) => (
        <div className="relative">
          <select className="control appearance-none truncate pr-10" {...control} {...native} />
          <ChevronDown className="pointer-events-none absolute top-3.5 right-3 size-5" />
        </div>
      )}
    </Field>
  );
}

export function FileField(props: Props<'input'>): ReactNode {
  const [field, native] = split(props);
  return (
    <Field {...field}>
      {(control) => (
        <input
          type="file"
          className="control text-muted file:bg-brand-soft file:text-brand cursor-pointer border-dashed p-2 file:mr-3 file:min-h-11 file:rounded-lg file:px-4 file:font-bold"
          {...control}
          {...native}
        />
      )}
    </Field>
  );
}

export function Checkbox(props: Props<'input'>): ReactNode {
  const [field, native] = split(props);
  const { control, notes } = useField(field);
  return (
    <div data-field={field.name} className={field.className}>
      <label className="flex min-h-11 cursor-pointer items-center gap-3 font-semibold">
        <input type="checkbox" className="accent-brand size-6 shrink-0" {...control} {...native} />
        <span className={clsx('min-w-0 py-2', field.hideLabel && 'sr-only')}>{field.label}</span>{' '}
      </label>{' '}
      {notes && <div className="-mt-1.5 pl-9">{notes}</div>}
    </div>
  );
}
