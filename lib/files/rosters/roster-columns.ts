import { NO_COLUMN } from '@/lib/files/places/place-fields';
import type { ReadTable } from '@/lib/files/tables/read-table';
import { type Columns, sampleColumn, type TableSpec } from '@/lib/files/tables/table';

const ROSTER_FIELDS = ['email', 'group', 'leader'] as const;
export type RosterField = (typeof ROSTER_FIELDS)[number];

/** What the leader column says of a student who leads their group, and of one who does not. */
export const LEADS = /^(y|yes|x|true|1|ja|oui|s[ií]|[✓✔*]|(\w+ )?(lead|leader|captain|mentor))$/i;
export const PLAYS = /^(|n|no|false|0|nein|non|-|n\/a|member|student|participant|player)$/i;

const hasAddress = (cell: string): boolean => /\S@\S/.test(cell);
const LEADER = 'lead|leads|leader|captain|mentor';

/** The leader goes first, or "Leader email" and "Group leader" would be taken for the other two. */
export const ROSTER_TABLE: TableSpec<RosterField> = {
  fields: {
    leader: {
      headers: [new RegExp(`\\b(${LEADER})\\b.*mail`), new RegExp(`\\b(${LEADER})\\b`), /^role$/],
    },
    email: { headers: [/mail/, /address|correo|courriel|login|user/], fits: hasAddress },
    group: {
      headers: [
        /^(group|team)( ?name)?$/,
        /\b(group|team|grupo|groupe|gruppe|groep|equipe|equipo)/,
        /\b(cohort|section|squad|crew|house|pod|hall|floor|class)\b/,
      ],
    },
  },
  isEntry: (cells) => cells.some((cell) => /^(.*<)?\S+@\S+$/.test(cell)),
};

/** What was chosen, else what the headers say, else what the cells leave no doubt about. */
export function chooseRosterColumns(
  { headers, rows, columns: guessed }: ReadTable<RosterField>,
  chosen: Columns<RosterField>,
): Columns<RosterField> {
  const columns = { ...guessed };
  const free = (): number[] =>
    [...headers.keys()].filter((column) => !Object.values(columns).includes(column));
  columns.email ??= free().find((column) => sampleColumn(rows, column).some(hasAddress));
  // Under a header such as "Name", the only other column is no group.
  if (headers.length === 2 && !headers.some(Boolean)) columns.group ??= free()[0];

  for (const field of ROSTER_FIELDS) {
    const column = chosen[field];
    if (column !== undefined)
      columns[field] = column === NO_COLUMN || column >= headers.length ? undefined : column;
  }
  return columns;
}
