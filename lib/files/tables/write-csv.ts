import Papa from 'papaparse';

export type CsvCell = string | number | undefined;

/** Leading apostrophes count too, so that escaping can be undone exactly. */
const FORMULA = /^'*(\s*[=+\-@＝＋－＠]|[\t\r])/;

/** RFC 4180 with a byte-order mark, as Excel wants it. Text never becomes a formula; pass numbers as numbers. */
export function writeCsv(headers: readonly string[], rows: readonly (readonly CsvCell[])[]): string {
  return `\ufeff${writeCsvRows([headers, ...rows])}`;
}

/** Further rows, for a file that is sent a part at a time. */
export function writeCsvRows(rows: readonly (readonly CsvCell[])[]): string {
  return rows.length === 0 ? '' : `${Papa.unparse([...rows], { escapeFormulae: FORMULA })}\r\n`;
}

export function unescapeFormula(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
