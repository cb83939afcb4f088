/** Letters that Unicode does not split into a base and an accent. */
const PLAIN_LETTERS: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i' };

/** Text without its case, accents, spacing and light punctuation. Signs that carry meaning, as in C#, stay. */
export function plainText(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[ßæœøłđı]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(/[\u0300-\u036f\p{Cf}\p{Pd}\s.,!?'"‘’“”]/gu, '');
}

export function allDiffer(texts: readonly string[]): boolean {
  return new Set(texts.map(plainText)).size === texts.length;
}
