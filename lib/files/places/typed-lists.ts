import { tooManyRows, unreadable } from '@/lib/files/file-problems';
import type { Row } from '@/lib/files/tables/rows';
import { guessColumns, plainWords, rateHeader, type Table } from '@/lib/files/tables/table';
import { LIMITS } from '@/lib/rules/limits';
import { isDegrees, PLACE_TABLE } from './place-columns';
import type { PlaceField } from './place-fields';

// What people write when they type a list instead of saving it from a spreadsheet.

const AXES = { ...PLACE_TABLE, fields: { lat: PLACE_TABLE.fields.lat, lon: PLACE_TABLE.fields.lon } };
const LONGEST_LINE = 300;
/** Bare decimals only: a compass point beside them would change what they mean. */
const NAME_AND_PAIR =
  /^(.*?)(?<![\d.,−–-]|\b[NSEW] ?)(-?\d{1,3}[.,]\d{3,})[,; \t]+(-?\d{1,3}[.,]\d{3,})(?![\d.]|°? ?[NSEW]\b)\)?(.*)$/;

/** Under one "Coordinates" header, a pair typed without quotes fills two cells and pushes the rest along. */
export function joinSplitPairs<Read extends Table<PlaceField>>(table: Read): Read {
  const { headers, columns } = table;
  const at = headers.findIndex((header) =>
    /coord|koord|gps|position|location|lat.*(lon|lng)|(lon|lng).*lat/.test(plainWords(header)),
  );
  const hasHeaderOverBoth = !headers[at + 1] && headers.slice(at + 1).some(Boolean);
  const isSplit = ({ cells }: Row): boolean => isDegrees(cells[at] ?? '') && isDegrees(cells[at + 1] ?? '');
  const hasAxes =
    columns.lat !== undefined && columns.lon !== undefined && columns.lat !== at && columns.lon !== at;
  if (at === -1 || hasAxes || hasHeaderOverBoth || rateHeader([headers[at + 1] ?? ''], AXES) > 0)
    return table;

  const rows = table.rows.map((row) =>
    isSplit(row)
      ? { ...row, cells: row.cells.toSpliced(at, 2, row.cells.slice(at, at + 2).join(', ')) }
      : row,
  );
  return { ...table, rows, columns: guessColumns(headers, rows, PLACE_TABLE) };
}

/** A list with a place in each column would otherwise be read as pairs of latitudes. */
export function refuseSideways({ rows, columns }: Table<PlaceField>): void {
  const labels = rows.slice(0, 10).map(({ cells }) => cells[0] ?? '');
  const has = (label: RegExp): boolean => labels.some((each) => label.test(each));
  if (columns.lat === undefined && has(/^lat(itude)?$/i) && has(/^(lon|lng|long|longitude)$/i))
    throw unreadable('This list runs sideways. Give each place a row of its own.');
}

/** Lines such as "Bell Tower: 40.353, -94.884". It gives nothing unless most lines are like that. */
export function readTypedLines(text: string): Table<PlaceField> | undefined {
  const lines = text.split('\n', 2 * LIMITS.importRows).map((line) => line.trim().slice(0, LONGEST_LINE));
  const matches = lines.map((line) => NAME_AND_PAIR.exec(line));
  const first = matches.findIndex(Boolean);
  if (matches.filter(Boolean).length < lines.filter(Boolean).length / 2 || first === -1) return undefined;

  const tidy = (words: string): string => words.replace(/^(\d+[.)] |[-–•*:,;"\s])+|[-–:,;="(\s]+$/g, '');
  const rows = lines.flatMap((line, index) => {
    if (index < first || line === '') return [];
    const [, before = line, one = '', other = '', after = ''] = matches[index] ?? [];
    return { row: index + 1, cells: [tidy(before) || tidy(after), one, other] };
  });
  if (rows.length > LIMITS.importRows || lines.length === 2 * LIMITS.importRows) throw tooManyRows();
  const [lat, lon] = /\b(lon|lng).*\blat|\bx\s+y\b/i.test(lines.slice(0, first).join(' ').slice(0, 400))
    ? [2, 1]
    : [1, 2];
  return { headers: ['', '', ''], rows, columns: { name: 0, lat, lon } };
}
