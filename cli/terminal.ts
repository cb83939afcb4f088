/** A refusal that the person at the terminal can act on. It is shown as it stands, with no stack. */
export class CommandError extends Error {}

/** Progress goes to standard error. */
export function say(message: string): void {
  process.stderr.write(`${message}\n`);
}

/** A command's answer goes to standard output. */
export function print(message: string): void {
  process.stdout.write(`${message}\n`);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Whether this is a system or database error with one of these codes. */
export function hasCode(error: unknown, ...codes: unknown[]): boolean {
  return typeof error === 'object' && error !== null && 'code' in error && codes.includes(error.code);
}
