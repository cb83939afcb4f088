/** The whole share within par, and a tenth less for each try beyond it. Finishing always earns something. */
export function shareByTries(tries: number, par: number): number {
  return Math.max(3, 10 - Math.max(0, tries - par)) / 10;
}

/** The whole share within par, then par divided by the moves taken, down to half. */
export function shareByMoves(moves: number, par: number): number {
  return Math.max(50, Math.min(100, Math.round((100 * par) / moves))) / 100;
}

/** How many guesses always find one of so many numbers, by halving. */
export function guessesToFind(numbers: number): number {
  return Math.ceil(Math.log2(numbers + 1));
}
