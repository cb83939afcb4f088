import fc from 'fast-check';
import { readRoster } from '@/lib/files/rosters/read-roster';
import { planSeating } from '@/lib/rules/teams/seats';

const read = (file, columns) => readRoster(Buffer.from(file), columns);
const brief = ({ seats }) =>
  seats.map(({ email, groupName, leads }) => `${email} ${groupName}${leads ? ' leads' : ''}`);

test.each([
  ['plain', 'email,group,leader\nann@x.edu,Élan,yes\nbo@x.edu,Élan,\n'],
  [
    'with a title, semicolons and more columns',
    'Fall orientation\n\nName;Group Leader?;E-Mail Address;Team\nAnn;X;ANN@x.edu;Élan\n\nBo;no;bo@x.edu; Élan \n',
  ],
  [
    'with the leader’s address on every row',
    'Leader email\tStudent email\tCohort\nann@x.edu\tann@x.edu\tÉlan\nann@x.edu\tbo@x.edu\tÉlan\n',
  ],
  [
    'with roles and named addresses',
    'Contact,Section,Role\nAnn Lee <ann@x.edu>,Élan,Orientation Leader\nbo@x.edu,Élan,Student\nbo@x.edu,ÉLAN,\n',
  ],
  [
    'in UTF-16',
    Buffer.from(
      '\ufeffemail\tgroup\tcaptain\r\nann@x.edu\tÉlan\tTRUE\r\nbo@x.edu\tÉlan\tFALSE\r\n',
      'utf16le',
    ),
  ],
  ['in Windows-1252', Buffer.from('email,group,leader\nann@x.edu,Élan,1\nbo@x.edu,Élan,0\n', 'latin1')],
])('a roster %s reads the same', async (_name, file) => {
  const roster = await read(file);
  expect([brief(roster), roster.problems, roster.table.notes]).toEqual([
    ['ann@x.edu Élan leads', 'bo@x.edu Élan'],
    [],
    [],
  ]);
});

test('a loose accent or full-width letters make no second group', async () => {
  const { seats } = await read('email,group\nann@x.edu,Élan\nbo@x.edu,E\u0301lan\ncy@x.edu,Éｌａｎ');
  expect(seats.map(({ group }) => group)).toEqual(['élan', 'élan', 'élan']);
});

test('a file needs no header, a number names a group, and a leader needs no row', async () => {
  expect(brief(await read('07,ann@x.edu\n7,bo@x.edu'))).toEqual(['ann@x.edu Group 7', 'bo@x.edu Group 7']);
  expect(brief(await read('email,group,mentor\nbo@x.edu,A,ann@x.edu'))).toEqual([
    'bo@x.edu A',
    'ann@x.edu A leads',
  ]);
});

test('each unusable row is named with its number and cause', async () => {
  const roster = await read(
    `email,group\nann@x.edu,A\n,A\nbo at x,A\ncy@x.edu,\nann@x.edu,B\ndi@x.edu,${'x'.repeat(81)}`,
  );
  expect(brief(roster)).toEqual(['ann@x.edu A']);
  expect(roster.problems.map(({ row, message }) => `${row} ${message}`)).toEqual(
    [/^3 .*no address/, /^4 .*bo at x/, /^5 .*no group/, /^6 .*already in A, on row 2/, /^7 .*80/].map(
      (words) => expect.stringMatching(words),
    ),
  );
});

test('a second leader, or a name where an address belongs, is passed over aloud', async () => {
  const roster = await read(
    'email,group,leader\nann@x.edu,A,yes\nbo@x.edu,A,yes\ncy@x.edu,B,Cy Young\ndi@x.edu,B,ann@x.edu',
  );
  expect(brief(roster).filter((seat) => seat.endsWith('leads'))).toEqual(['ann@x.edu A leads']);
  expect(roster.table.notes).toEqual([expect.stringContaining('3 rows, such as “yes” on row 3')]);
});

test('a column of names is not taken for the groups, unless it is chosen', async () => {
  const file = 'Name,Email\nAnn,ann@x.edu';
  expect((await read(file)).problems).toEqual([{ row: 0, message: expect.stringContaining('groups') }]);
  expect(brief(await read(file, { group: 0 }))).toEqual(['ann@x.edu Ann']);
});

test('no plan overfills a group, and planning again after it finds nothing to do', () => {
  const LARGEST = 3;
  const rosters = fc.array(fc.option(fc.constantFrom('a', 'b', 'c')), { minLength: 10, maxLength: 10 });
  const seatingOf = (places) => ({
    held: new Map([...places].map(([email, group]) => [email, { group, leads: false, unclaimed: false }])),
    groups: new Map(
      [...places.values()].map((group) => [
        group,
        { entered: true, occupants: [...places.keys()].filter((email) => places.get(email) === group) },
      ]),
    ),
  });
  fc.assert(
    fc.property(fc.array(rosters, { maxLength: 4 }), (imports) => {
      const places = new Map();
      for (const groups of imports) {
        const seats = groups.flatMap((group, row) =>
          group ? { row, email: `s${row}`, group, groupName: group, leads: false } : [],
        );
        const plan = planSeating(seats, seatingOf(places), LARGEST);
        const seated = plan.groups.flatMap((group) => group.seats);
        expect(seated.length + plan.problems.length).toBe(seats.length);
        for (const { email, group } of seated) places.set(email, group);
        for (const { occupants } of seatingOf(places).groups.values())
          expect(occupants.length).toBeLessThanOrEqual(LARGEST);
        const again = planSeating(seats, seatingOf(places), LARGEST);
        expect([again.leaving.size, again.groups.filter(({ changes }) => changes)]).toEqual([0, []]);
      }
    }),
    { seed: 5, numRuns: 300 },
  );
});
