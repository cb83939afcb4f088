import { LIMITS } from '@/lib/rules/limits';
import { tooManyRows } from './file-problems';
import { HEADER_ROWS, type Row } from './rows';

export interface FieldSpec {
  /** The likeliest first. They are tried on a header in plain lower-case words: `Bldg_Name` is `bldg name`. */
  headers: RegExp[];
  /** For headers that may also mean something else: one of the column's cells has to pass. */
  fits?: (cell: string) => boolean;
}

/** What a kind of list looks like. Fields take their columns in the order given. */
export interface TableSpec<Field extends string> {
  fields: Record<Field, FieldSpec>;
  /** Whether a row is plainly an entry, and so neither a title nor the header. */
  isEntry: (cells: string[]) => boolean;
}

/** Each field's column, from 0. */
export type Columns<Field extends string> = Partial<Record<Field, number>>;

export interface Table<Field extends string, Entry extends Row = Row> {
  /** One for each column, empty where the file names none. */
  headers: string[];
  /** The rows under the header. */
  rows: Entry[];
  /** Guessed from the headers. */
  columns: Columns<Field>;
}

const SAMPLED_CELLS = 100;

export function plainWords(header: string): string {
  return header
    .slice(0, LIMITS.nameLength)
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

/** How many fields a row names. */
export function rateHeader<Field extends string>(cells: string[], { fields }: TableSpec<Field>): number {
  const words = cells.map(plainWords);
  return Object.values<FieldSpec>(fields).filter(({ headers }) =>
    headers.some((pattern) => words.some((header) => pattern.test(header))),
  ).length;
}

/** Finds the header, which may be under a title or missing, and guesses the columns. */
export function toTable<Field extends string>(all: Row[], spec: TableSpec<Field>): Table<Field> {
  const top = all.slice(0, HEADER_ROWS);
  const firstEntry = top.findIndex(({ cells }) => spec.isEntry(cells));
  const [header] = (firstEntry === -1 ? top : top.slice(0, firstEntry))
    .map(({ cells }, index) => ({ cells, index, rating: rateHeader(cells, spec) }))
    .sort((a, b) => b.rating - a.rating || b.cells.length - a.cells.length);

  const rows = all.slice(header ? header.index + 1 : 0);
  if (rows.length > LIMITS.importRows) throw tooManyRows();
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), header?.cells.length ?? 0);
  const headers = Array.from({ length: width }, (_, column) => header?.cells[column] ?? '');
  return { headers, rows, columns: guessColumns(headers, rows, spec) };
}

export function guessColumns<Field extends string>(
  headers: string[],
  rows: Row[],
  { fields }: TableSpec<Field>,
): Columns<Field> {
  const free = new Map(headers.map((header, column) => [column, plainWords(header)]));
  const columns: Columns<Field> = {};
  for (const [field, spec] of Object.entries(fields) as [Field, FieldSpec][]) {
    const column = spec.headers
      .flatMap((pattern) => [...free].filter(([, words]) => pattern.test(words)))
      .find(([candidate]) => sampleColumn(rows, candidate).some(spec.fits ?? Boolean))?.[0];
    if (column === undefined) continue;
    columns[field] = column;
    free.delete(column);
  }
  return columns;
}

/** The first cells of a column that are not empty. */
export function sampleColumn(rows: Row[], column: number): string[] {
  const sample: string[] = [];
  for (const { cells } of rows) {
    const cell = cells[column];
    if (cell && sample.push(cell) === SAMPLED_CELLS) break;
  }
  return sample;
}

/** A row's text for a field, empty if the field has no column. */
export function cellOf<Field extends string>({ cells }: Row, columns: Columns<Field>, field: Field): string {
  return cells[columns[field] ?? -1] ?? '';
}

/** What a person needs to choose columns: each one's header and first value. */
export function describeColumns({ headers, rows }: Table<never>): { header: string; example: string }[] {
  return headers.map((header, column) => ({
    header: header.slice(0, LIMITS.nameLength),
    example: rows.find(({ cells }) => cells[column])?.cells[column]?.slice(0, LIMITS.nameLength) ?? '',
  }));
}
