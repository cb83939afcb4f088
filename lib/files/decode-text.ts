import { unreadable } from './file-problems';

const SNIFFED_BYTES = 512;
const STRAY_CONTROLS = 4;

/** Reads UTF-8, UTF-16 or, failing those, what Excel on Windows saves. Every line ends in `\n` afterwards. */
export function decodeText(bytes: Uint8Array): string {
  const text = decode(bytes);
  const controls = text.slice(0, SNIFFED_BYTES).match(/[\0-\x08\x0e-\x19]/g) ?? [];
  if (controls.length > STRAY_CONTROLS) throw unreadable(describeBinary(bytes));
  return text.replace(/\r+\n|\r/g, '\n').replace(/^\ufeff+|\0+|\x1a$/g, '');
}

function decode(bytes: Uint8Array): string {
  const wide = wideEncoding(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Unless it streams, Node 20 decodes this as Latin-1, which loses curly quotes and dashes.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

function wideEncoding(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const start = bytes.subarray(0, SNIFFED_BYTES);
  const mostlyZero = (parity: number): boolean =>
    start.filter((byte, index) => byte === 0 && index % 2 === parity).length > start.length / 4;
  if (mostlyZero(0) === mostlyZero(1)) return undefined;
  return mostlyZero(1) ? 'utf-16le' : 'utf-16be';
}

function describeBinary(bytes: Uint8Array): string {
  return bytes[0] === 0xd0 && bytes[1] === 0xcf
    ? 'This is an old or password-protected Excel file. Save it as XLSX or CSV, with no password.'
    : 'This kind of file cannot be read. Save it as CSV or XLSX.';
}
