import Papa from 'papaparse';
import { tooManyRows } from '@/lib/files/file-problems';
import { HEADER_ROWS, MAX_RAW_ROWS, type Row, tidyCells } from './rows';
import { unescapeFormula } from './write-csv';

/** The comma is last, because it also turns up in names and as a decimal mark. */
const DELIMITERS = ['\t', ';', '|', ','];
const SAMPLE_LENGTH = 64 * 1024;
/** Excel may save its whole grid as empty rows. */
const MAX_LINES = 2 ** 20 + 1;

/** `rateHeader` says how many known columns a row names, which tells the right separator from a lucky one. */
export function readCsv(content: string, rateHeader: (cells: string[]) => number): Row[] {
  const [hint = '', declared] = /^"?sep=(.)"?[,;\t]*\n/i.exec(content) ?? [];
  const text = content.slice(hint.length);
  const delimiter = declared ?? guessDelimiter(text.slice(0, SAMPLE_LENGTH), rateHeader);

  const rows: Row[] = [];
  let row = 0;
  const add = (raw: string[]): void => {
    const cells = withoutSingleQuotes(tidyCells(raw)).map(unescapeFormula);
    row += 1;
    if (cells.length > 0) rows.push({ row, cells });
    if (rows.length > MAX_RAW_ROWS || row > MAX_LINES) throw tooManyRows();
  };

  let start = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    fastMode: false,
    step({ data, errors, meta }) {
      const source = text.slice(start, meta.cursor);
      start = meta.cursor;
      if (errors.length === 0) return add(withPaddedQuotes(data, source, delimiter));
      // A stray quotation mark swallows the rows after it, so each of their lines is read by itself.
      for (const [line] of source.matchAll(/[^\n]*\n|[^\n]+/g)) add(readLine(line.trimEnd(), delimiter));
    },
  });
  return rows;
}

/** A spreadsheet that expects another separator leaves each whole line in the first column, and saves it so. */
export function splitPackedRows(rows: Row[], rateHeader: (cells: string[]) => number): Row[] {
  const top = rows.slice(0, HEADER_ROWS);
  if (top.filter(({ cells }) => cells.length === 1).length < 0.8 * top.length) return rows;
  const lineOf = ({ cells }: Row): string => cells.join(';');
  const delimiter = guessDelimiter(top.map(lineOf).join('\n').slice(0, SAMPLE_LENGTH), rateHeader);
  const split = (row: Row): Row => ({ ...row, cells: tidyCells(readLine(lineOf(row), delimiter)) });
  return top.some((row) => rateHeader(split(row).cells) > 1) ? rows.map(split) : rows;
}

/** As database tools write them. */
function withoutSingleQuotes(cells: string[]): string[] {
  const quoted = /^'(.*)'$/;
  const allQuoted = cells.length > 1 && cells.every((cell) => quoted.test(cell));
  return allQuoted ? cells.map((cell) => cell.replace(quoted, '$1').replaceAll("''", "'")) : cells;
}

/** People who type a file put a space after the comma, also before a quoted cell. */
function withPaddedQuotes(cells: string[], source: string, delimiter: string): string[] {
  if (!cells.some((cell) => /^ +"/.test(cell))) return cells;
  const pieces = source.trimEnd().split(delimiter);
  return readLine(pieces.map((piece) => piece.replace(/^ +"/, '"')).join(delimiter), delimiter);
}

function readLine(line: string, delimiter: string): string[] {
  const { data, errors } = Papa.parse<string[]>(line, { delimiter, newline: '\n' });
  return errors.length > 0 ? line.split(delimiter) : (data[0] ?? []);
}

function guessDelimiter(sample: string, rateHeader: (cells: string[]) => number): string {
  // Only a spreadsheet ends every line in a semicolon.
  if (sample.split('\n', HEADER_ROWS).every((line) => line === '' || line.endsWith(';'))) return ';';
  const rated = DELIMITERS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(sample, { delimiter, newline: '\n', skipEmptyLines: 'greedy' });
    const split = data.slice(0, HEADER_ROWS).filter((cells) => cells.length > 1);
    const named = Math.max(1, ...split.map((cells) => rateHeader(tidyCells(cells))));
    return { delimiter, rating: named * (HEADER_ROWS + 1) + split.length };
  });
  return rated.reduce((best, next) => (next.rating > best.rating ? next : best)).delimiter;
}
