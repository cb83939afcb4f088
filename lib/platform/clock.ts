/** The app's own clock, which decides every deadline. Use cases and rules are handed its reading. */
export function currentTime(): Date {
  return new Date(Date.now());
}
