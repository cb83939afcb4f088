import { plainText } from '@/lib/games/plain-text';

/** Whether so many slips (a letter added, dropped, changed or swapped with the next) turn one into the other. */
function withinSlips(given: string, wanted: string, slips: number): boolean {
  if (given === wanted) return true;
  if (slips === 0) return false;
  let same = 0;
  while (given[same] === wanted[same]) same++;
  const after = (inGiven: number, inWanted: number): boolean =>
    withinSlips(given.slice(same + inGiven), wanted.slice(same + inWanted), slips - 1);
  const swapped = given[same] === wanted[same + 1] && given[same + 1] === wanted[same];
  return after(1, 0) || after(0, 1) || after(1, 1) || (swapped && after(2, 2));
}

/** One slip makes a short word into another word, and a number into another number, so those must be exact. */
export function matchesText(given: string, accepted: string): boolean {
  const [plainGiven, wanted] = [plainText(given), plainText(accepted)];
  const digitsOf = (text: string): string => text.replace(/\D/g, '');
  const letters = wanted.length - digitsOf(wanted).length;
  const slips = letters >= 12 ? 2 : Number(letters >= 5);
  return digitsOf(plainGiven) === digitsOf(wanted) && withinSlips(plainGiven, wanted, slips);
}

/** Reads 1905, 1,905, 3.5 and 3,5. */
export function readNumber(text: string): number | undefined {
  const bare = text.replace(/\s/g, '').replace('−', '-');
  const grouped = /^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(bare);
  const decimal = grouped ? bare.replaceAll(',', '') : bare.replace(',', '.');
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(decimal) ? Number(decimal) : undefined;
}

export function matchesNumber(given: number, answer: number, tolerance: number): boolean {
  // Binary fractions put 1.1 a hair more than 0.1 from 1.
  const rounding = 4 * Number.EPSILON * Math.max(Math.abs(answer), tolerance);
  return Math.abs(given - answer) <= tolerance + rounding;
}
