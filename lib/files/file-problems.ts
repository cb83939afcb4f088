import { formatNumber } from '@/lib/rules/format';
import { LIMITS } from '@/lib/rules/limits';
import { invalid, type Refusal, tooLarge } from '@/lib/rules/refusal';

const megabytes = (bytes: number): string => `${bytes / 1024 / 1024} MB`;

export function unreadable(detail: string): Refusal {
  return invalid('file', detail, 'unreadable_file');
}

export function fileTooLarge(): Refusal {
  return tooLarge(`An imported file may be at most ${megabytes(LIMITS.importBytes)}.`);
}

export function unpacksTooLarge(): Refusal {
  return tooLarge(`An imported file may unpack to at most ${megabytes(LIMITS.importUnpackedBytes)}.`);
}

export function tooManyRows(): Refusal {
  return tooLarge(`An imported file may have at most ${formatNumber(LIMITS.importRows)} rows. Split it up.`);
}
