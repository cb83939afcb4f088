import { readTable, type ReadTable } from '@/lib/files/tables/read-table';
import { cellOf, type Columns } from '@/lib/files/tables/table';
import { formatCount } from '@/lib/rules/format';
import type { RowProblem } from '@/lib/rules/row-problem';
import { readAddressList } from '@/lib/rules/teams/address-list';
import type { Seat } from '@/lib/rules/teams/seats';
import { name } from '@/lib/schemas/fields';
import { chooseRosterColumns, LEADS, PLAYS, ROSTER_TABLE, type RosterField } from './roster-columns';

export interface ReadRoster {
  table: ReadTable<RosterField>;
  /** One for each address. A group has at most one that leads. */
  seats: Seat[];
  problems: RowProblem[];
}

/** Reads a list of addresses and their groups. `chosen` overrides the guessed columns. */
export async function readRoster(bytes: Uint8Array, chosen: Columns<RosterField> = {}): Promise<ReadRoster> {
  const guessed = await readTable(bytes, ROSTER_TABLE);
  const table = { ...guessed, columns: chooseRosterColumns(guessed, chosen) };
  const problem = problemOfFile(table);
  if (problem) return { table, seats: [], problems: [{ row: 0, message: problem }] };

  const seats = new Map<string, Seat>();
  const problems: RowProblem[] = [];
  const marks: LeaderMark[] = [];
  for (const row of table.rows) {
    const cell = (field: RosterField): string => cellOf(row, table.columns, field);
    const seat = readSeat(row.row, cell('email'), cell('group'));
    const message = typeof seat === 'string' ? seat : addSeat(seats, seat);
    if (message) problems.push({ row: row.row, message });
    else if (typeof seat !== 'string') marks.push({ seat, cell: cell('leader') });
  }
  const notes = [...table.notes, ...nameLeaders(seats, marks)];
  return { table: { ...table, notes }, seats: [...seats.values()], problems };
}

function problemOfFile({ rows, columns }: ReadTable<RosterField>): string | undefined {
  if (rows.length === 0) return 'This file has no rows under its header.';
  if (columns.email === undefined) return 'No column holds email addresses. Choose one.';
  if (columns.group === undefined) return 'No column names the groups. Choose one.';
  return columns.email === columns.group ? 'The address and the group need a column each.' : undefined;
}

function onlyAddressIn(cell: string): string | undefined {
  const { addresses, problems } = readAddressList(cell);
  return addresses.length === 1 && problems.length === 0 ? addresses[0] : undefined;
}

/** The seat, or why the row is none. */
function readSeat(row: number, address: string, group: string): Seat | string {
  if (!address) return 'It has no address.';
  const email = onlyAddressIn(address);
  if (!email) return `“${address.slice(0, 100)}” is not one email address.`;
  if (!group) return `${email} has no group.`;
  const parsed = name.safeParse(/^\d+$/.test(group) ? `Group ${Number(group)}` : group.replace(/\s+/g, ' '));
  if (!parsed.success)
    return `The group of ${email} cannot be a team’s name. ${parsed.error.issues[0]?.message}`;
  // Two ways to encode one letter must not make two groups.
  const key = parsed.data.normalize('NFKC').toLowerCase();
  return { row, email, group: key, groupName: parsed.data, leads: false };
}

/** A row that only repeats an earlier one is harmless. */
function addSeat(seats: Map<string, Seat>, seat: Seat): string | undefined {
  const earlier = seats.get(seat.email);
  if (!earlier) seats.set(seat.email, seat);
  if (!earlier || earlier.group === seat.group) return undefined;
  return `${seat.email} is already in ${earlier.groupName}, on row ${earlier.row}.`;
}

interface LeaderMark {
  seat: Seat;
  cell: string;
}

/** A row marks its own student as the leader, or gives the leader's address, who then needs no row. Returns notes. */
function nameLeaders(seats: Map<string, Seat>, marks: LeaderMark[]): string[] {
  const leaders = new Map<string, string>();
  const passedOver: LeaderMark[] = [];
  for (const { seat, cell } of marks.filter((mark) => !PLAYS.test(mark.cell))) {
    const email = LEADS.test(cell) ? seat.email : onlyAddressIn(cell);
    const leader = email && (seats.get(email) ?? { ...seat, email });
    if (!leader || leader.group !== seat.group || (leaders.get(seat.group) ?? email) !== email) {
      passedOver.push({ seat, cell });
      continue;
    }
    leaders.set(seat.group, leader.email);
    seats.set(leader.email, { ...leader, leads: true });
  }
  const [first] = passedOver;
  if (!first) return [];
  return [
    `The leader column was passed over on ${formatCount(passedOver.length, 'row')}, such as “${first.cell.slice(0, 100)}” on row ${first.seat.row}. A group has one leader, who is in no other group. Mark their row with “yes”, or give their address.`,
  ];
}
