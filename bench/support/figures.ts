import { cpus, totalmem } from 'node:os';
import { InvalidArgumentError } from 'commander';

/** By nearest rank. */
export function percentile(values: number[], share: number): number {
  return values.toSorted((first, second) => first - second)[Math.ceil(share * values.length) - 1] ?? NaN;
}

export function rounded(value: number, digits = 0): number {
  return Number(value.toFixed(digits));
}

export function hardware(): string {
  const memoryGb = Math.round(totalmem() / 2 ** 30);
  return `${cpus().length} x ${cpus()[0]?.model}, ${memoryGb} GB, Node ${process.version}`;
}

/** Reads an option's value. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}
