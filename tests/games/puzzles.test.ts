import { CATALOG } from '@/lib/games/catalog';
import { ghostStep, WALL_RIGHT } from '@/lib/games/ghost-hunt/maze';
import { mazeRoute, sudokuSolutions, tileSlides } from './solvers';
import { deal, forSeeds } from './table';

const levelsOf = (game) => CATALOG[game].levels.map(({ id }) => id);

describe('Sliding Tiles', () => {
  const tiles = (level, seed, undos) => deal({ game: 'sliding-tiles', level, undos }, seed);

  test.each(levelsOf('sliding-tiles'))('every %s board is shuffled and can be solved', (level) =>
    forSeeds(level === '5x5' ? 6 : 20, (seed) => {
      const table = tiles(level, seed);
      expect(table.score()).toBeUndefined();
      const slides = tileSlides(table.view());
      slides.forEach((tile) => table.play({ type: 'slide', tile }));
      expect(table.score()).toMatchObject({ won: true });
      expect(table.view().moves).toBe(slides.length);
    }),
  );

  test('the solver knows a board that cannot be solved', () => {
    expect(tileSlides({ size: 3, tiles: [2, 1, 3, 4, 5, 6, 7, 8, 0] })).toBeUndefined();
  });

  test('a line of tiles slides together, and undos run out', () => {
    const table = tiles('3x3', 1, 1);
    table.state = { ...table.state, tiles: [8, 7, 6, 5, 4, 3, 2, 1, 0] };
    expect(() => table.play({ type: 'slide', tile: 4 })).toThrow('not in line');
    table.play({ type: 'slide', tile: 6 });
    table.play({ type: 'slide', tile: 7 });
    table.play({ type: 'undo' });
    expect(table.view()).toMatchObject({ tiles: [8, 7, 0, 5, 4, 6, 2, 1, 3], moves: 2, undosLeft: 0 });
    table.play({ type: 'slide', tile: 7 });
    expect(() => table.play({ type: 'undo' })).toThrow('nothing to undo');
  });

  test('a larger board never scores less, for the same moves or the same share of par', () => {
    const scores = (movesOf) =>
      levelsOf('sliding-tiles').map((level) => {
        const table = tiles(level);
        const solved = table.state.tiles.map((_, cell, { length }) => (cell + 1) % length);
        table.state = { ...table.state, tiles: solved, moves: movesOf(table.state.par) };
        return table.score().score;
      });
    expect(scores((par) => par)).toEqual([1000, 2000, 3000]);
    for (const moves of [20, 200, 5000])
      expect(scores(() => moves)).toEqual(scores(() => moves).sort((a, b) => a - b));
  });
});

describe('Sudoku', () => {
  const digitsOf = (table) => table.view().cells.map(({ digit }) => digit);
  const finish = (table, solution) =>
    solution.forEach(
      (digit, cell) => digitsOf(table)[cell] === digit || table.play({ type: 'enter', cell, digit }),
    );

  test.each([
    ['easy', 45, 1200],
    ['medium', 35, 2400],
    ['hard', 28, 3600],
  ])('every %s puzzle has %i givens and exactly one solution', (level, givens, score) =>
    forSeeds(12, (seed) => {
      const table = deal({ game: 'sudoku', level }, seed);
      expect(digitsOf(table).filter(Boolean)).toHaveLength(givens);
      const solutions = sudokuSolutions(digitsOf(table));
      expect(solutions).toHaveLength(1);
      finish(table, solutions[0]);
      expect(table.score()).toEqual({ won: true, score, share: 1, ranked: true });
    }),
  );

  test('the solver notices a second solution', () => {
    expect(sudokuSolutions(Array(81).fill(0))).toHaveLength(2);
  });

  test('wrong entries show and cost, hints stop at three, and a long break is not timed', () => {
    const table = deal({ game: 'sudoku', level: 'easy' });
    const [solution] = sudokuSolutions(digitsOf(table));
    const [first, ...blanks] = digitsOf(table).flatMap((digit, cell) => (digit ? [] : [cell]));
    table.nowMs += 86_400_000;
    table.play({ type: 'enter', cell: first, digit: (solution[first] % 9) + 1 });
    expect(table.view().cells[first].kind).toBe('wrong');
    blanks.slice(0, 3).forEach((cell) => table.play({ type: 'hint', cell }));
    expect(() => table.play({ type: 'hint', cell: blanks[3] })).toThrow('all three hints');
    expect(() => table.play({ type: 'erase', cell: blanks[0] })).toThrow('already right');
    expect(table.view()).toMatchObject({ mistakes: 1, hintsLeft: 0, points: 650 });
    finish(table, solution);
    expect(table.score()).toMatchObject({ share: 0.65, score: 731 });
  });
});

describe('Ghost Hunt', () => {
  const walk = (table, steps) => steps.forEach((step) => table.play({ type: 'step', step }));

  test.each(levelsOf('ghost-hunt'))('every maze of level %s is won in par, and no fewer', (level) =>
    forSeeds(10, (seed) => {
      const table = deal({ game: 'ghost-hunt', level }, seed);
      const { par } = table.view();
      walk(table, mazeRoute(table.view()));
      expect(table.score()).toEqual({ won: true, score: par, share: 1, ranked: true });
    }),
  );

  const open = { size: 5, walls: Array(25).fill(0), exit: 4, ghostSpeed: 2 };

  test('the ghost takes the line closest to straight, and never steps away', () => {
    expect(ghostStep(open, 0, 21)).toBe(5);
    expect(ghostStep(open, 0, 9)).toBe(1);
    expect(ghostStep(open, 0, 12)).toBe(1);
    const walled = { ...open, walls: open.walls.with(0, WALL_RIGHT) };
    expect(ghostStep(walled, 0, 9)).toBe(5);
    expect(ghostStep(walled, 0, 3)).toBe(0);
  });

  test.each([9, 4])('a ghost in cell %i cannot catch a player at the exit', (ghost) => {
    const table = deal({ game: 'ghost-hunt', level: '2' });
    table.state = { ...table.state, maze: open, player: 3, ghost };
    walk(table, ['right']);
    expect(table.score().won).toBe(true);
  });

  test('five undos, renewed by a restart that keeps the move count; surrender loses', () => {
    const table = deal({ game: 'ghost-hunt', level: '3' });
    const doom = mazeRoute(table.view(), { toBeCaught: true });
    expect(() => table.play({ type: 'surrender' })).toThrow('not caught you');
    walk(table, doom);
    expect(() => walk(table, ['wait'])).toThrow('The ghost has you');
    for (let undos = 0; undos < 5; undos++) {
      table.play({ type: 'undo' });
      walk(table, doom.slice(-1));
    }
    expect(() => table.play({ type: 'undo' })).toThrow('nothing to undo');
    table.play({ type: 'restart' });
    expect(table.view()).toMatchObject({ ...table.view().start, undosLeft: 5, moves: doom.length });
    walk(table, doom);
    table.play({ type: 'surrender' });
    expect(table.score()).toMatchObject({ won: false, share: 0, ranked: false });
  });
});
