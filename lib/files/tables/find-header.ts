import { tooManyRows } from '@/lib/files/file-problems';
import { LIMITS } from '@/lib/rules/limits';
import { HEADER_ROWS, type Row } from './rows';
import { guessColumns, rateHeader, type Table, type TableSpec } from './table';

/** Finds the header, which may be under a title, on two rows or missing, and guesses the columns. */
export function toTable<Field extends string>(all: Row[], spec: TableSpec<Field>): Table<Field> {
  const { names, end } = findHeader(all.slice(0, HEADER_ROWS), spec);
  // Lists that were pasted together repeat their header, and typed ones rule it off.
  const isFiller = ({ cells }: Row): boolean =>
    cells.every((cell) => /^([-=:+ ]{3,})?$/.test(cell)) ||
    (cells.length === names.length && cells.every((cell, column) => cell === names[column]));
  const rows = all.slice(end).filter((row) => !isFiller(row));
  if (rows.length > LIMITS.importRows) throw tooManyRows();
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), names.length);
  const headers = Array.from({ length: width }, (_, column) => names[column] ?? '');
  return { headers, rows, columns: guessColumns(headers, rows, spec) };
}

/** `end` is the index of the first row under the header. */
function findHeader<Field extends string>(
  top: Row[],
  spec: TableSpec<Field>,
): { names: string[]; end: number } {
  const rated = top.map(({ cells }, index) => ({ cells, index, rating: rateHeader(cells, spec) }));
  // A title may quote a position or an address, so a lone cell is an entry only where no header follows.
  const firstEntry = rated.findIndex(
    ({ cells }, index) =>
      spec.isEntry(cells) &&
      (cells.length > 1 ||
        !rated.slice(index).some((later) => later.rating > 1 && !spec.isEntry(later.cells))),
  );
  const above = firstEntry === -1 ? rated : rated.slice(0, firstEntry);
  const [best] = [...above].sort((a, b) => b.rating - a.rating || b.cells.length - a.cells.length);
  if (!best) return { names: [], end: 0 };

  // Merged cells leave gaps in a second row, as under "Position" over "Latitude" and "Longitude".
  for (const index of [best.index + 1, best.index]) {
    const [upper, lower] = [above[index - 1], above[index]];
    if (!upper || !lower || upper.rating < 1 || upper.cells.length < 2 || lower.rating < 2 || lower.cells[0])
      continue;
    const length = Math.max(upper.cells.length, lower.cells.length);
    const names = Array.from({ length }, (_, column) => lower.cells[column] || (upper.cells[column] ?? ''));
    return { names, end: index + 1 };
  }
  return { names: best.cells, end: best.index + 1 };
}
