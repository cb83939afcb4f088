import { setFlagsFromString } from 'node:v8';

/** Where memory is plentiful, V8 lets garbage grow to four times what is in use, and then pauses for long. */
export function tuneHeap(): void {
  setFlagsFromString('--heap-growing-percent=80');
}
