import { createContext } from 'react';
import type { FieldErrors } from '@/lib/rules/refusal';

export const FormContext = createContext<{ errors: FieldErrors; busy: boolean }>({ errors: {}, busy: false });

/** `emails` also answers for `emails.3`. */
export function isErrorOf(name: string, path: string): boolean {
  return path === name || path.startsWith(`${name}.`);
}
