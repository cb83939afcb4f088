const SLICE_BYTES = 256 * 1024;
const [LESS_THAN, SLASH] = [0x3c, 0x2f];

/** Matches opening tags a slice at a time, so that XML past a limit is refused before it is all in memory as text. */
export function* scanTags(xml: Uint8Array, pattern: RegExp): Generator<RegExpExecArray> {
  const decoder = new TextDecoder();
  for (let start = 0, end = 0; start < xml.length; start = end) {
    end = closingTagAfter(xml, start + SLICE_BYTES);
    yield* decoder.decode(xml.subarray(start, end)).matchAll(pattern);
  }
}

function closingTagAfter(xml: Uint8Array, from: number): number {
  let at = xml.indexOf(LESS_THAN, from);
  while (at !== -1 && xml[at + 1] !== SLASH) at = xml.indexOf(LESS_THAN, at + 1);
  return at === -1 ? xml.length : at;
}
