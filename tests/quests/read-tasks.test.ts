import fc from 'fast-check';
import { readTasks } from '@/lib/files/tasks/read-tasks';
import { missionsToCsv, missionsToXlsx } from '@/lib/files/tasks/write-tasks';
import { missionInput } from '@/lib/schemas/quests/missions';
import { xlsx } from './files';

const read = (content) => readTasks(Buffer.from(Array.isArray(content) ? content.join('\n') : content));
const brief = ({ missions }) =>
  missions.map(({ title, task, points, category }) => [title, task.kind, points, category]);
const titles = async (content) => (await read(content)).missions.map(({ title }) => title);

describe('a pasted list', () => {
  test('has a title, headings as categories, and points from the line or its heading', async () => {
    const list = await read([
      'Freshers’ Fortnight',
      '',
      'SNAPSHOTS (5 points each)',
      '1. Your team, spelling a word',
      '2. A door older than you (30 pts)',
      '',
      'Detective work:',
      '• Who is in the picture over the stairs? - 15 points',
      '• Film a slow-motion high five [40]',
      '• Show your card at the help desk',
    ]);
    expect(brief(list)).toEqual([
      ['Your team, spelling a word', 'photo', 5, 'SNAPSHOTS'],
      ['A door older than you', 'photo', 30, 'SNAPSHOTS'],
      ['Who is in the picture over the stairs?', 'text', 15, 'Detective work'],
      ['Film a slow-motion high five', 'video', 40, 'Detective work'],
      ['Show your card at the help desk', 'station', 5, 'Detective work'],
    ]);
    expect(list).toMatchObject({
      name: 'Freshers’ Fortnight',
      problems: [],
      notes: ['1 mission has no points, and got 5.'],
    });
  });

  test.each([
    'Hug a tree (25)',
    'Hug a tree [25 pts]',
    'Hug a tree – 25 points',
    'Hug a tree 25pts',
    'Hug a tree ........ 25',
    'Hug a tree\t25',
    'Hug a tree = 25',
    'Hug a tree +25',
    'Hug a tree, worth 25 points.',
    'Hug a tree for 25 points',
    'Hug a tree (Points: 25)',
    'Hug (25 points) a tree',
    '25 pts - Hug a tree',
    '25 points: Hug a tree',
    '[25] Hug a tree',
    '**Hug a tree** (25 pts)',
    'Hug a tree\n   25 points',
  ])('finds the points in %j', async (line) => {
    expect(brief(await read(`1. ${line}`))).toEqual([['Hug a tree', 'tick', 25, undefined]]);
  });

  test.each([
    'Find the star with 5 points',
    'Find the 4 points of the compass on the floor',
    'Find the founding stone (1905)',
    'Knock at room: 214',
    'Stand on the 50-yard line',
    '3 ducks in a row',
    '2.5 laps of the track',
  ])('finds none in %j', async (line) => {
    expect(brief(await read(line))).toEqual([[line, 'tick', 100, undefined]]);
  });

  test.each([
    '1. ',
    '1) ',
    '(1) ',
    '#1 ',
    '1 - ',
    '1.',
    '1\t',
    'Task 1: ',
    'a) ',
    '- ',
    '* ',
    '• ',
    '\uf0b7\t',
    '☐ ',
    '[ ] ',
    '- [x] ',
    '',
  ])('takes lines that begin with %j', async (marker) => {
    expect(await titles([`${marker}Hug a tree`, `${marker.replace('1', '2')}Bow, then wave`])).toEqual([
      'Hug a tree',
      'Bow, then wave',
    ]);
  });

  test('with no numbers, every line but a heading is a task', async () => {
    const list = await read([
      'A red door',
      'A squirrel',
      'Something round',
      '',
      'Indoors',
      'A globe',
      'A piano',
    ]);
    expect(list.missions.map(({ title, category }) => [title, category])).toEqual([
      ['A red door', undefined],
      ['A squirrel', undefined],
      ['Something round', undefined],
      ['A globe', 'Indoors'],
      ['A piano', 'Indoors'],
    ]);
    expect(list.problems).toEqual([{ row: 5, message: expect.stringContaining('read as a heading') }]);
    expect(await titles(['A red door', '', 'A squirrel', '', 'A globe'])).toHaveLength(3);
    expect(await titles(['1 A red door', '2 A squirrel'])).toEqual(['A red door', 'A squirrel']);
  });

  test('points may head their tasks, and numbered headings may hold bullets', async () => {
    expect(brief(await read(['10 points', '- Wave', '- Bow', '20 points', '- Sing']))).toEqual([
      ['Wave', 'tick', 10, undefined],
      ['Bow', 'tick', 10, undefined],
      ['Sing', 'tick', 20, undefined],
    ]);
    expect(brief(await read(['1. Videos', '   - A cheer', '2. The rest', '   - Wave']))).toEqual([
      ['A cheer', 'video', 100, 'Videos'],
      ['Wave', 'tick', 100, 'The rest'],
    ]);
  });

  test('answers, choices and further lines belong to their task, and an aside is reported', async () => {
    const { missions, problems } = await read([
      'Please be back at the hall by five, everyone.',
      '',
      '1. How many floors has the tower? (Answer: 12)',
      '2. Which tree stands at the gate?',
      '   Answer: oak; English oak',
      '3. Which way does the clock face?',
      '   a) North',
      '   b) South *',
      '4. Take a photo in the greenhouse',
      '   It shuts at four.',
    ]);
    expect(missions).toMatchObject([
      { title: 'How many floors has the tower?', task: { question: { type: 'number', answer: 12 } } },
      { task: { question: { type: 'text', answers: ['oak', 'English oak'] } } },
      { task: { question: { type: 'choice', choices: ['North', 'South'], correct: 1 } } },
      { text: 'It shuts at four.', task: { kind: 'photo' } },
    ]);
    expect(problems).toEqual([{ row: 1, message: expect.stringContaining('left out') }]);
  });

  test.each([
    ['How many arches? Answer: 14', 14, 100],
    ['How many arches? A = 20', 20, 100],
    ['[30] How many arches? Answer: 5', 5, 30],
    ['How many arches? Answer: 5 - 30', 5, 30],
    ['How many arches? Answer: 5 (30 pts)', 5, 30],
  ])('does not take the answer for the points in "%s"', async (line, answer, points) => {
    const { missions } = await read([1, 2, 3, 4].map((number) => `${number}. ${line}`));
    expect(missions[0]).toMatchObject({ title: 'How many arches?', points, task: { question: { answer } } });
  });

  test('takes a feat done for a volunteer as a station', async () => {
    const { missions } = await read(['- Juggle three socks for the volunteer', '- Sign up as a volunteer']);
    expect(missions.map(({ task }) => task.kind)).toEqual(['station', 'tick']);
  });

  test.each([
    [['10 - Wave', '25 - Bow', '5 - Sing']],
    [['(10) Wave', '(25) Bow', '(5) Sing']],
    [['Wave 10', 'Bow 25', 'Sing 5']],
  ])('round numbers on every line are points: %j', async (lines) => {
    expect((await read(lines)).missions.map(({ title, points }) => `${title} ${points}`)).toEqual([
      'Wave 10',
      'Bow 25',
      'Sing 5',
    ]);
  });

  test('a wrapped line is joined, and rules, a total and a greeting are no tasks', async () => {
    const list = await read([
      'Rules: stay together.',
      '1. Find the oldest',
      'tree (20 points)',
      'Total: 20 points',
      'Good luck!',
    ]);
    expect(brief(list)).toEqual([['Find the oldest tree', 'tick', 20, undefined]]);
    expect(list.problems.map(({ row }) => row)).toEqual([1, 4, 5]);
  });

  test('a remark on a task names it, since a pasted list shows no line numbers', async () => {
    const { problems } = await read(['1. Wave', '', '2. How many books?', '   a) 10', '   b) 50']);
    expect(problems).toEqual([{ row: 3, title: 'How many books?', message: expect.any(String) }]);
  });

  test('a bracket after a question, which may give its answer away, is pointed out', async () => {
    const { missions, problems } = await read([
      '1. What is the call number of Moby Dick? (PS2384) - 20 points',
      '2. Who built the tower? (Hint: read the plaque)',
      '3. How many floors has it? (Answer: 12)',
      '4. Wave at a librarian (quietly)',
    ]);
    expect(missions[0]).toMatchObject({ title: expect.stringContaining('(PS2384)'), points: 20 });
    expect(problems).toMatchObject([{ row: 1, message: expect.stringContaining('“(Answer: PS2384)”') }]);
  });

  test('choices with no right answer stay in the text that a team reads', async () => {
    const { missions } = await read(['1. Which floor do you like best?', '   a) First', '   b) Second']);
    expect(missions).toMatchObject([{ task: { kind: 'text' }, text: '• First\n• Second' }]);
  });

  test.each([
    ['Get a stamp from the Writing Center', 'station'],
    ['Get a librarian’s signature', 'station'],
    ['Have a member of staff initial your sheet', 'station'],
    ['Find a stamp from another country', 'tick'],
    ['Find the call number of Beloved: ________', 'text'],
    ['Look up the author of Beloved', 'text'],
    ['Look up at the dome', 'tick'],
  ])('a worksheet’s “%s” is a %s', async (line, kind) => {
    expect((await read(`1. ${line}`)).missions[0].task.kind).toBe(kind);
  });

  test('a long line keeps all of its words', async () => {
    const line = `Find the oldest book. ${'It is somewhere on a shelf. '.repeat(10).trim()}`;
    expect((await read(line)).missions).toMatchObject([{ title: 'Find the oldest book', text: line }]);
  });
});

describe('a sheet', () => {
  const ROWS = [
    ['Task', 'Instructions', 'Type', 'Pts', 'Correct answer'],
    ['Arch', 'All of you, under it', 'Photo', 1000, ''],
    ['Motto', 'What is carved over the door?', 'Text', 15, 'Lux | Light'],
    ['Tip', 'Ask a porter for one', 'Text', 20, ''],
  ];
  const joined = (separator, rows = ROWS) =>
    rows
      .map((row) =>
        row.map((cell) => (String(cell).includes(separator) ? `"${cell}"` : cell)).join(separator),
      )
      .join('\r\n');

  test.each([
    ['commas', joined(',')],
    ['semicolons, a title and empty rows', `Our tasks;;\n\n${joined(';').replaceAll('\r\n', '\r\n;;\r\n')}`],
    ['tabs in UTF-16', Buffer.from(`\ufeff${joined('\t')}`, 'utf16le')],
    ['a thousands mark and a total', `${joined(';').replace('1000', '1.000')}\nTotal;;;1035`],
    ['a workbook with notes in front', xlsx({ Notes: [['Bring pens']], Tasks: ROWS })],
  ])('reads the same with %s', async (_, content) => {
    const { missions, problems } = await read(content);
    expect(problems).toEqual([]);
    expect(missions).toMatchObject([
      { title: 'Arch', text: 'All of you, under it', points: 1000, task: { kind: 'photo' } },
      {
        title: 'Motto',
        points: 15,
        task: { question: { prompt: 'What is carved over the door?', answers: ['Lux', 'Light'] } },
      },
      { title: 'Tip', points: 20, task: { kind: 'text' } },
    ]);
  });

  test('with no header, its columns are told by their values', async () => {
    expect(brief(await read(['1\tUnder the arch\tphoto\t10', '2\tA cheer\tvideo\t30']))).toEqual([
      ['Under the arch', 'photo', 10, undefined],
      ['A cheer', 'video', 30, undefined],
    ]);
  });

  test('rows may be headings, and choices may have a column each', async () => {
    const { missions, notes } = await read([
      'Question,Option A,Option B,Answer',
      'History',
      'Which year?,1905,1950,B',
    ]);
    expect(missions).toMatchObject([
      { category: 'History', task: { question: { choices: ['1905', '1950'], correct: 1 } } },
    ]);
    expect(notes).toEqual([]);
  });

  test('a single column is a list', async () => {
    const rows = [['Tasks'], ['Wave, then bow (5 pts)'], ['Sing']];
    expect(await titles(xlsx({ Sheet: rows }))).toEqual(['Wave, then bow', 'Sing']);
    expect(await titles(joined(',', rows))).toEqual(['Wave, then bow', 'Sing']);
  });

  test('what cannot be used is named by its row, and the rest of the row is kept', async () => {
    const list = await read([
      'Title,Type,Points,After,Times,Owner',
      'Arch,GPS,2.5,,,Kim',
      'Motto,Question,lots,Arch,often,',
      ',Photo,5,,,',
      'Last,Tick,5,Nothing,,',
    ]);
    expect(list.missions).toMatchObject([
      { key: 'm1', points: 3 },
      { after: ['m1'], times: 1, task: { kind: 'text' } },
      {},
    ]);
    expect(list.problems.map(({ row, message }) => `${row} ${message}`)).toEqual([
      expect.stringMatching(/^2 “GPS” is not a type/),
      expect.stringMatching(/^2 “2.5” is not a whole number/),
      expect.stringMatching(/^3 It has no right answer/),
      expect.stringMatching(/^3 “lots”/),
      expect.stringMatching(/^3 Its times could not be used/),
      expect.stringMatching(/^4 It has no title/),
      expect.stringMatching(/^5 No mission has the key "Nothing"/),
    ]);
    expect(list.notes[0]).toContain('“Owner”');
  });
});

test('300 tasks are read, and more, or what is no list, refused', async () => {
  const lines = (count) => Array.from({ length: count }, (_, index) => `${index + 1}. Wave at door ${index}`);
  expect(await titles(lines(300))).toHaveLength(300);
  await expect(read(lines(301))).rejects.toMatchObject({ status: 413 });
  await expect(read('Wave '.repeat(200_001))).rejects.toMatchObject({ status: 413 });
  await expect(read('{"tasks": []}')).rejects.toMatchObject({ code: 'unreadable_file' });
  expect(await read('Title,Points')).toMatchObject({ missions: [], problems: [{ row: 0 }] });
});

describe('the exported sheet', () => {
  const words = fc.constantFrom(
    '=1+1',
    '<b> &amp; 🦆',
    '-5',
    '@all',
    "'=x",
    'a; b',
    'a | b',
    '"Hi", she said',
    'Total',
    '12',
    '007',
    'Café ☕',
    'Why?',
    'Wave (5 pts)',
    'b',
  );
  const prose = fc.oneof(words, fc.constant('One\n\nTwo, "three"'));
  const question = fc.oneof(
    fc.record({
      type: fc.constant('text'),
      prompt: prose,
      attempts: fc.integer({ min: 1, max: 4 }),
      answers: fc.array(words, { minLength: 1, maxLength: 3 }),
    }),
    fc.record({
      type: fc.constant('number'),
      prompt: prose,
      attempts: fc.constant(3),
      answer: fc.constantFrom(-3, 0, 1.25),
      tolerance: fc.constantFrom(0, 2, 0.5),
    }),
    fc.record({
      type: fc.constant('choice'),
      prompt: prose,
      attempts: fc.constant(1),
      choices: fc.constantFrom(['b', 'a'], ['x; y', '=z']),
      correct: fc.nat(1),
    }),
  );
  const task = fc.oneof(
    fc.record({ kind: fc.constantFrom('photo', 'video', 'text'), review: fc.constantFrom('first', 'after') }),
    fc.record({ kind: fc.constantFrom('station', 'tick', 'code'), word: words }, { requiredKeys: ['kind'] }),
    fc.record(
      { kind: fc.constant('question'), question, wrongCost: fc.nat(9) },
      { requiredKeys: ['kind', 'question'] },
    ),
    fc.record(
      {
        kind: fc.constant('game'),
        settings: fc.constant({ game: 'digit-dilemma', level: 'easy' }),
        question,
      },
      { requiredKeys: ['kind', 'settings'] },
    ),
  );
  const mission = fc.record(
    {
      ...{ key: words, title: words, task, text: prose, category: words, group: words, reveal: prose },
      ...{ points: fc.nat(10_000), atStop: fc.constant(2), times: fc.constant(3), eachDay: fc.boolean() },
      ...{
        after: fc.array(words, { maxLength: 2 }),
        afterCount: fc.constant(1),
        pictureId: fc.constant('a'.repeat(24)),
      },
      ...{ opensAfterSeconds: fc.nat(999), closesAfterSeconds: fc.nat(99_999) },
    },
    { requiredKeys: ['key', 'title', 'task'] },
  );

  test.each([
    ['CSV', missionsToCsv],
    ['XLSX', missionsToXlsx],
  ])('reads back the same from %s', async (_format, write) => {
    const lists = fc.uniqueArray(mission, { minLength: 1, maxLength: 4, selector: ({ key }) => key });
    await fc.assert(
      fc.asyncProperty(lists, async (given) => {
        // "After" may name a mission by its title, so here it names only keys.
        const keys = given.map(({ key }) => key);
        const missions = given.map((each) =>
          missionInput.parse({ ...each, after: each.after?.filter((key) => keys.includes(key)) }),
        );
        expect((await read(write(missions))).missions).toEqual(missions);
      }),
      { seed: 15, numRuns: 300 },
    );
  });

  test('keeps text from becoming a formula, and plain missions in plain columns', () => {
    const csv = missionsToCsv([missionInput.parse({ key: 'k', title: '=SUM(A1)', task: { kind: 'photo' } })]);
    expect(csv.split('\r\n')[1]).toBe(`"'=SUM(A1)",,photo,100,,,,,k,,,,,1,,,,`);
  });
});
