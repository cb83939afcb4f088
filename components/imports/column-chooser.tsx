'use client';

import type { ReactNode } from 'react';
import { SelectField } from '@/components/ui/fields';
import { NO_COLUMN } from '@/lib/files/places/place-fields';
import type { Columns } from '@/lib/files/tables/table';

interface ColumnChooserProps<Field extends string> {
  headers: readonly { header: string; example: string }[];
  fields: readonly { field: Field; label: string }[];
  columns: Columns<Field>;
  /** Gets a column, or `NO_COLUMN`, for every field, so that nothing is guessed again. */
  onChange: (columns: Columns<Field>) => void;
}

export function ColumnChooser<Field extends string>({
  headers,
  fields,
  columns,
  onChange,
}: ColumnChooserProps<Field>): ReactNode {
  const columnOf = (field: Field): number => columns[field] ?? NO_COLUMN;

  function choose(chosen: Field, column: number): void {
    const next: Columns<Field> = {};
    // A field that had this column trades places, so that one change puts a swapped pair right.
    for (const { field } of fields) {
      next[field] = column !== NO_COLUMN && columnOf(field) === column ? columnOf(chosen) : columnOf(field);
    }
    onChange({ ...next, [chosen]: column });
  }

  return (
    <div className="grid grid-cols-[repeat(auto-fill,minmax(min(13rem,100%),1fr))] gap-4">
      {fields.map(({ field, label }) => (
        <SelectField
          key={field}
          name={field}
          label={label}
          hint={
            headers[columnOf(field)]?.example && (
              <span className="line-clamp-1">{headers[columnOf(field)]?.example}</span>
            )
          }
          value={columnOf(field)}
          onChange={(event) => choose(field, Number(event.target.value))}
        >
          <option value={NO_COLUMN}>Not in the file</option>
          {headers.map(({ header }, column) => (
            <option key={column} value={column}>
              {header || `Column ${column + 1}`}
            </option>
          ))}
        </SelectField>
      ))}
    </div>
  );
}
