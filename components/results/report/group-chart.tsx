import type { ReactNode } from 'react';
import { Disclosure } from '@/components/ui/disclosure';
import { formatCount, formatNumber } from '@/lib/rules/format';
import type { Group } from '@/lib/rules/results/groups';
import type { ReportView } from '@/lib/schemas/results/report';

/** The lines that one column of a printed page has for charts, and those that a chart's heading takes. */
const PAGE_LINES = 28;
const HEADING_LINES = 3;
const MOST_ROWS = 16;

const SWATCH = 'inline-block size-3 rounded-xs';
const COLOURS = { qualified: 'bg-brand', came: 'bg-accent', students: 'bg-line' };

/** Every chart gets as many rows as let them all print on one page. */
export function GroupCharts({ charts }: Pick<ReportView, 'charts'>): ReactNode {
  const rows = Math.min(
    MOST_ROWS,
    Math.max(2, Math.floor(PAGE_LINES / Math.ceil(charts.length / 2)) - HEADING_LINES),
  );
  return (
    <div className="flex flex-col gap-3 [print-color-adjust:exact]">
      <p className="text-muted flex flex-wrap gap-x-4 text-sm">
        <span>
          <span className={`${SWATCH} ${COLOURS.qualified}`} /> Qualified
        </span>
        <span>
          <span className={`${SWATCH} ${COLOURS.came}`} /> Came
        </span>
        <span>
          <span className={`${SWATCH} ${COLOURS.students}`} /> Expected
        </span>
      </p>
      <div className="grid items-start gap-4 *:min-w-0 lg:grid-cols-2 print:grid-cols-2 print:gap-x-6 print:gap-y-2">
        {charts.map(({ label, groups }, index) => (
          <GroupChart key={index} {...{ label, groups, rows }} />
        ))}
      </div>
    </div>
  );
}

function sumOf(groups: Group[]): Group {
  const sum = (count: Exclude<keyof Group, 'name'>): number =>
    groups.reduce((total, group) => total + group[count], 0);
  const name = formatCount(groups.length, 'other');
  return { name, students: sum('students'), came: sum('came'), qualified: sum('qualified') };
}

interface ChartProps {
  label: string;
  groups: Group[];
}

function GroupChart({ rows, groups, ...chart }: ChartProps & { rows: number }): ReactNode {
  const rest = groups.length > rows ? groups.slice(rows - 1) : [];
  const shown = rest.length > 0 ? [...groups.slice(0, rows - 1), sumOf(rest)] : groups;
  return (
    <div className="card @container flex flex-col gap-2 print:gap-0 print:rounded-none print:border-0 print:p-0 print:shadow-none">
      <h3 className="text-lg print:truncate print:text-sm">{chart.label}</h3>
      <Bars {...chart} groups={shown} />
      {rest.length > 0 && (
        <Disclosure summary={`The ${sumOf(rest).name}`} className="print:hidden">
          <Bars {...chart} label={`${chart.label}, the others`} groups={rest} />
        </Disclosure>
      )}
    </div>
  );
}

/** Each bar is its whole group, so that a small hall can be compared with a large one. */
function Bars({ label, groups }: ChartProps): ReactNode {
  return (
    <table
      aria-label={label}
      className="tight:block tight:*:block tight:[&_tr]:flex tight:[&_tr]:flex-wrap tight:[&_tr]:justify-between w-full table-fixed text-sm print:text-xs"
    >
      <thead className="text-muted text-xs">
        <tr className="align-bottom">
          <th scope="col" className="tight:w-full w-[30%]">
            <span className="sr-only">Group</span>
          </th>
          <td className="tight:w-full" />
          <th scope="col" className="tight:w-auto w-[25%] text-right font-semibold">
            Came
          </th>
          <th scope="col" className="tight:w-auto w-[22%] text-right font-semibold">
            Qualified
          </th>
        </tr>
      </thead>
      <tbody>
        {groups.map(({ name, students, came, qualified }, index) => (
          <tr key={index} className="*:py-1 print:*:py-px">
            <th scope="row" className="tight:w-full pr-2 text-left font-semibold print:truncate">
              {name || 'Not given'}
            </th>
            <td aria-hidden className="tight:w-full">
              <div className={`flex h-3 overflow-hidden rounded-full ${COLOURS.students}`}>
                <span className={COLOURS.qualified} style={{ width: `${(100 * qualified) / students}%` }} />
                <span
                  className={COLOURS.came}
                  style={{ width: `${(100 * (came - qualified)) / students}%` }}
                />
              </div>
            </td>
            <td className="text-right tabular-nums">
              {formatNumber(came)} of {formatNumber(students)}
            </td>
            <td className="text-right tabular-nums">{formatNumber(qualified)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
