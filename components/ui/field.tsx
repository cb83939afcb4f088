'use client';

import clsx from 'clsx';
import { CircleAlert } from 'lucide-react';
import { type ReactNode, use, useId } from 'react';
import { FormContext, isErrorOf } from './form-context';

export interface FieldProps {
  /** The API's name for it, such as `stops.0.clue`, so that a refusal marks it. */
  name: string;
  label: ReactNode;
  hint?: ReactNode;
  /** Shown instead of the enclosing form's message. */
  error?: string;
  hideLabel?: boolean;
  className?: string;
}

interface ControlProps {
  id: string;
  name: string;
  'aria-invalid': true | undefined;
  'aria-describedby': string | undefined;
}

export function useFieldError(name: string): string | undefined {
  const { errors } = use(FormContext);
  const messages = Object.entries(errors).flatMap(([path, found]) => (isErrorOf(name, path) ? found : []));
  return [...new Set(messages)].join(' ') || undefined;
}

/** The attributes for a control, and the hint and message that they point to. */
export function useField({ name, hint, error }: Omit<FieldProps, 'label'>): {
  control: ControlProps;
  notes: ReactNode;
} {
  const id = useId();
  const formError = useFieldError(name);
  const message = error ?? formError;
  const notesId = hint || message ? `${id}-notes` : undefined;
  return {
    control: { id, name, 'aria-invalid': message ? true : undefined, 'aria-describedby': notesId },
    notes: notesId && (
      <div id={notesId} className="space-y-1 text-sm">
        {message && (
          <p className="text-danger flex gap-1.5 font-semibold">
            <CircleAlert className="mt-0.5 size-4" />
            {message}
          </p>
        )}
        {hint && <div className="text-muted">{hint}</div>}
      </div>
    ),
  };
}

/** A label, hint and message around any control. */
export function Field({
  label,
  hideLabel,
  className,
  children,
  ...field
}: FieldProps & { children: (control: ControlProps) => ReactNode }): ReactNode {
  const { control, notes } = useField(field);
  return (
    <div data-field={field.name} className={clsx('flex min-w-0 flex-col gap-1.5', className)}>
      <label htmlFor={control.id} className={hideLabel ? 'sr-only' : 'font-bold'}>
        {label}
      </label>
      {children(control)}
      {notes}
    </div>
  );
}

/** The form's message for something that has no single control, such as a list. */
export function FieldError({ name }: { name: string }): ReactNode {
  const { notes } = useField({ name });
  return notes && <div data-field={name}>{notes}</div>;
}
