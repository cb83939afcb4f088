import type { RowProblem } from '@/lib/rules/row-problem';
/** A row of an imported roster. */
export interface Seat {
  row: number;
  email: string;
  /** The group's name in lower case, which is what identifies it. */
  group: string;
  groupName: string;
  leads: boolean;
}

/** How things stand before an import. */
export interface Seating {
  /** By address, the seats of earlier imports. `unclaimed` is an empty one whose address has an account. */
  held: ReadonlyMap<string, { group: string; leads: boolean; unclaimed: boolean }>;
  /** By group: whether its team is entered, and the addresses (or else ids) of all who take up room on it. */
  groups: ReadonlyMap<string, { entered: boolean; occupants: readonly string[] }>;
}

export interface GroupPlan {
  group: string;
  name: string;
  seats: Seat[];
  /** Whether the import has anything to do to it. */
  changes: boolean;
}

export interface SeatingPlan {
  /** By the group that they leave, the addresses of those who move. */
  leaving: Map<string, string[]>;
  groups: GroupPlan[];
  problems: RowProblem[];
}

/**
 * By address, the id of the member who stands in each empty seat: a walk-up who gave that address. The two
 * take one place, and the walk-up gets nothing else of the seat.
 */
export function standInsAmong(
  members: readonly { _id: string; walkUp?: { email: string } }[],
  emptySeats: readonly string[],
): Map<string, string> {
  return new Map(
    members.flatMap(({ _id, walkUp }) =>
      walkUp && emptySeats.includes(walkUp.email) ? [[walkUp.email, _id]] : [],
    ),
  );
}

function byGroup(seats: readonly Seat[]): Map<string, Seat[]> {
  const groups = new Map<string, Seat[]>();
  for (const seat of seats) if (!groups.get(seat.group)?.push(seat)) groups.set(seat.group, [seat]);
  return groups;
}

/** The rows that find their group full, supposing that all the others move. */
function overflowing(
  seats: readonly Seat[],
  { groups }: Seating,
  moving: ReadonlyMap<string, string>,
  largest: number,
): Seat[] {
  return [...byGroup(seats)].flatMap(([group, theirs]) => {
    const staying = new Set(
      groups.get(group)?.occupants.filter((occupant) => moving.get(occupant) !== group),
    );
    return theirs.filter(({ email }) => !staying.has(email)).slice(Math.max(0, largest - staying.size));
  });
}

/** By address, the group that each mover leaves. */
function moversAmong(seats: readonly Seat[], { held }: Seating): Map<string, string> {
  return new Map(
    seats.flatMap(({ email, group }) => {
      const from = held.get(email)?.group ?? group;
      return from === group ? [] : [[email, from]];
    }),
  );
}

/** What importing these rows would do. Whoever the file does not name stays where they are. */
export function planSeating(wanted: readonly Seat[], seating: Seating, largest: number): SeatingPlan {
  // Someone who cannot move keeps their old seat, which may leave no room for whoever was to take it.
  const refused = new Set<Seat>();
  let seats: Seat[];
  let over: Seat[] = [];
  do {
    for (const seat of over) refused.add(seat);
    seats = wanted.filter((seat) => !refused.has(seat));
    over = overflowing(seats, seating, moversAmong(seats, seating), largest);
  } while (over.length > 0);

  const leaving = new Map<string, string[]>();
  for (const [email, from] of moversAmong(seats, seating))
    if (!leaving.get(from)?.push(email)) leaving.set(from, [email]);

  const differs = ({ email, group, leads }: Seat): boolean => {
    const seat = seating.held.get(email);
    return seat?.group !== group || seat.unclaimed || (leads && !seat.leads);
  };
  return {
    leaving,
    groups: [...byGroup(seats)].map(([group, theirs]) => ({
      group,
      name: theirs[0]?.groupName ?? group,
      seats: theirs,
      changes: !seating.groups.get(group)?.entered || theirs.some(differs),
    })),
    problems: [...refused].map(({ row, email, groupName }) => ({
      row,
      message: `${groupName} has no room for ${email}. The limit is ${largest} players.`,
    })),
  };
}
