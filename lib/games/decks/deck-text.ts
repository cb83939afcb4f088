import type { Card } from './deck';

/** In order of preference: a spreadsheet's tab wins over a colon or a comma inside the text. */
const SEPARATORS = [/\t/, /\s[-–—=]\s/, /:\s/, /[,;]/];

/** Reads pasted cards, one a line. Lines are numbered from 1. */
export function readCards(text: string): { cards: Card[]; unreadLines: number[] } {
  const cards: Card[] = [];
  const unreadLines: number[] = [];
  text.split(/\r\n?|\n/).forEach((raw, index) => {
    const line = raw.trim();
    if (line === '') return;
    const cut = SEPARATORS.map((separator) => separator.exec(line)).find((match) => match !== null);
    const term = cut && line.slice(0, cut.index).trim();
    const definition = cut && line.slice(cut.index + cut[0].length).trim();
    if (term && definition) cards.push({ term, definition });
    else unreadLines.push(index + 1);
  });
  return { cards, unreadLines };
}

/** Text that reads back as the same cards. */
export function writeCards(cards: readonly Card[]): string {
  return cards
    .map(({ term, definition }) => {
      const line = `${term} - ${definition}`;
      return readCards(line).cards[0]?.term === term ? line : `${term}\t${definition}`;
    })
    .join('\n');
}
