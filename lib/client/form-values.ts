export interface FormValues {
  /** As typed; empty if there is no such field. */
  text: (name: string) => string;
  /** Absent when left blank. */
  optional: (name: string) => string | undefined;
  number: (name: string) => number | undefined;
  checked: (name: string) => boolean;
  /** The values of the ticked boxes that share a name. */
  all: (name: string) => string[];
  file: (name: string) => File | undefined;
}

export function formValues(data: FormData): FormValues {
  const all = (name: string): string[] => data.getAll(name).filter((value) => typeof value === 'string');
  const text = (name: string): string => all(name)[0] ?? '';
  const optional = (name: string): string | undefined => text(name).trim() || undefined;
  return {
    text,
    optional,
    all,
    number: (name) => (optional(name) === undefined ? undefined : Number(text(name))),
    checked: (name) => data.has(name),
    file: (name) =>
      data.getAll(name).find((value): value is File => value instanceof File && value.name !== ''),
  };
}
