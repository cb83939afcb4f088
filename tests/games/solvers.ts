// These see only what a player sees, and share no code with the rules, so that they are a second opinion.

const OFFSETS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1], wait: [0, 0] };

/** Every solution of a grid of 81 digits, up to two. */
export function sudokuSolutions(digits) {
  const grid = [...digits];
  const unitsOf = (cell) => [
    (cell / 9) | 0,
    9 + (cell % 9),
    18 + 3 * ((cell / 27) | 0) + (((cell % 9) / 3) | 0),
  ];
  const units = grid.map((_, cell) => unitsOf(cell));
  const used = Array(27).fill(0);
  const toggle = (cell, digit) => units[cell].forEach((unit) => (used[unit] ^= 1 << digit));
  const fits = (cell) =>
    [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => units[cell].every((unit) => !(used[unit] & (1 << digit))));
  for (const [cell, digit] of grid.entries()) {
    if (digit && !fits(cell).includes(digit)) return [];
    if (digit) toggle(cell, digit);
  }
  const solutions = [];
  (function search() {
    const [next] = grid
      .flatMap((digit, cell) => (digit ? [] : [{ cell, options: fits(cell) }]))
      .sort((a, b) => a.options.length - b.options.length);
    if (!next) return solutions.push([...grid]);
    for (const digit of next.options) {
      if (solutions.length > 1) return;
      toggle(next.cell, (grid[next.cell] = digit));
      search();
      toggle(next.cell, digit);
      grid[next.cell] = 0;
    }
  })();
  return solutions;
}

/** The shortest list of steps from `start` to a position that `isGoal`. */
function shortest(start, nextOf, isGoal) {
  const routes = new Map([[String(start), []]]);
  const queue = [start];
  for (const position of queue) {
    const route = routes.get(String(position));
    if (isGoal(position)) return route;
    for (const [step, next] of nextOf(position)) {
      if (routes.has(String(next))) continue;
      routes.set(String(next), [...route, step]);
      queue.push(next);
    }
  }
}

/** The fewest steps to the exit, or with `toBeCaught`, into the ghost's arms. */
export function mazeRoute(
  { maze: { size, walls, exit, ghostSpeed }, player, ghost },
  { toBeCaught = false } = {},
) {
  const go = (cell, [down, across]) => {
    const [row, column] = [((cell / size) | 0) + down, (cell % size) + across];
    const next = row * size + column;
    const blocked = walls[Math.min(cell, next)] & (across ? 1 : down ? 2 : 0);
    return Math.min(row, column) < 0 || Math.max(row, column) >= size || blocked ? undefined : next;
  };
  const pursue = (from, to) => {
    const [down, across] = [((to / size) | 0) - ((from / size) | 0), (to % size) - (from % size)];
    const tries = [across && [0, Math.sign(across)], down && [Math.sign(down), 0]];
    if (Math.abs(down) > Math.abs(across)) tries.reverse();
    return (
      tries
        .filter(Boolean)
        .map((offset) => go(from, offset))
        .find((cell) => cell !== undefined) ?? from
    );
  };
  const nextOf = ([me, it]) =>
    me === it || me === exit
      ? []
      : Object.entries(OFFSETS).flatMap(([step, offset]) => {
          const to = go(me, offset);
          return to === undefined ? [] : [[step, [to, Array(ghostSpeed).fill(to).reduce(pursue, it)]]];
        });
  return shortest([player, ghost], nextOf, ([me, it]) =>
    toBeCaught ? me === it && me !== exit : me === exit,
  );
}

/** The tiles to slide, in order. It puts a few at a time in place, as a person would, and then leaves them. */
export function tileSlides({ size, tiles }) {
  const board = [...tiles];
  const groups = [];
  for (let row = 0; row < size - 2; row++) {
    for (let column = 0; column < size - 2; column++) groups.push([row * size + column]);
    groups.push([row * size + size - 2, row * size + size - 1]);
  }
  const corner = size * (size - 1) - 2;
  for (let top = size * (size - 2); top < corner; top++) groups.push([top, top + size]);
  groups.push([corner, corner + 1, corner + size]);

  const [fixed, slides] = [new Set(), []];
  for (const homes of groups) {
    const route = shortest(
      [board.indexOf(0), ...homes.map((home) => board.indexOf(home + 1))],
      ([gap, ...cells]) =>
        [gap - size, gap + size, gap % size > 0 ? gap - 1 : -1, gap % size < size - 1 ? gap + 1 : -1]
          .filter((cell) => cell in board && !fixed.has(cell))
          .map((cell) => [cell, [cell, ...cells.map((each) => (each === cell ? gap : each))]]),
      ([, ...cells]) => String(cells) === String(homes),
    );
    if (!route) return undefined;
    for (const cell of route) {
      slides.push(board[cell]);
      [board[board.indexOf(0)], board[cell]] = [slides.at(-1), 0];
    }
    homes.forEach((home) => fixed.add(home));
  }
  return slides;
}
