import { email } from '@/lib/schemas/fields';

interface AddressProblem {
  entry: string;
  message: string;
}

interface AddressList {
  /** In lower case, each once, in the order given. */
  addresses: string[];
  problems: AddressProblem[];
}

const LONGEST_ENTRY = 400;
const COLUMN_HEADING = /^e-?mail(s| address(es)?)?:?$/i;
/** `"Lee, Ann" <ann@…>`: a quoted name may hold separators, and even an address. */
const QUOTED_NAME = /"[^"<>\n]{0,200}" ?(?=<)/g;
/** `Lee, Ann <ann@…>`, as Outlook writes it between semicolons. */
const SURNAME_FIRST = /^\s*\p{Lu}[\p{L}'’ -]{0,60}, \p{Lu}[\p{L}'’. -]{0,60}(?=<[^<>]*>\s*$)/u;

/** Reads addresses as people paste them from a mail program, a chat or a spreadsheet. */
export function readAddressList(text: string): AddressList {
  const addresses = new Set<string>();
  const badEntries = new Set<string>();
  for (const entry of entriesOf(text)) {
    const parsed = email.safeParse(unwrap(entry));
    if (parsed.success) addresses.add(parsed.data);
    else badEntries.add(entry.slice(0, LONGEST_ENTRY));
  }
  return {
    addresses: [...addresses],
    problems: [...badEntries].map((entry) => ({ entry, message: `“${entry}” is not an email address.` })),
  };
}

function entriesOf(text: string): string[] {
  return text
    .replace(/\p{Cf}/gu, '')
    .split(/[\r\n\u2028\u2029]+/)
    .filter((line) => !isHeading(line))
    .flatMap(addressCells)
    .flatMap((cell) => cell.replace(QUOTED_NAME, '').split(';'))
    .flatMap((part) => part.replace(SURNAME_FIRST, '').split(','))
    .map((piece) => piece.trim())
    .filter((piece) => piece !== '')
    .flatMap(splitPiece);
}

function isHeading(line: string): boolean {
  return !line.includes('@') && line.split('\t').some((cell) => COLUMN_HEADING.test(cell.trim()));
}

/** In a row copied from a spreadsheet, the cells beside the address are not entries. */
function addressCells(line: string): string[] {
  const cells = line.split('\t').filter((cell) => cell.includes('@'));
  return cells.length > 0 ? cells : [line];
}

function splitPiece(piece: string): string[] {
  if (piece.includes('<') && piece.includes('>'))
    return piece.split('>').flatMap((part) => splitNamed(part.trim()));
  const words = piece.split(/\s+/);
  const names = words.filter((word) => !word.includes('@'));
  if (names.length === 0) return words;
  // "Ann Lee ann@…" is a name and an address, but "ann lee@…" is a slip, and lee@… is somebody else.
  const isFullName =
    names.length >= 2 && names.length < words.length && names.every((word) => /^\p{Lu}/u.test(word));
  return isFullName ? words.filter((word) => word.includes('@')) : [piece];
}

function splitNamed(part: string): string[] {
  const opening = part.indexOf('<');
  if (opening < 0) return part === '' ? [] : [part];
  const before = part.slice(0, opening).split(/\s+/);
  return [...before.filter((word) => word.includes('@')), part.slice(opening + 1).trim() || `${part}>`];
}

function unwrap(entry: string): string {
  return entry.replace(/^["'“‘([]?(mailto:)?/i, '').replace(/["'”’)\]]?\.?$/, '');
}
