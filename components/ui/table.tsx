import clsx from 'clsx';
import type { ReactNode } from 'react';

export interface Column<Item> {
  header: string;
  cell: (item: Item) => ReactNode;
  align?: 'right';
}

interface TableProps<Item> {
  label: string;
  columns: readonly Column<Item>[];
  rows: readonly Item[];
  rowKey: (item: Item) => string | number;
}

/** On a phone each row stacks, and every cell after the first shows its header. */
export function Table<Item>({ label, columns, rows, rowKey }: TableProps<Item>): ReactNode {
  return (
    <div role="group" aria-label={label} tabIndex={0} className="card relative overflow-x-auto p-0">
      <table aria-label={label} className="w-full text-left max-sm:block">
        <thead className="max-sm:sr-only">
          <tr className="border-b">
            {columns.map(({ header, align }, index) => (
              <th
                key={index}
                scope="col"
                className={clsx('eyebrow text-muted px-4 py-3', align && 'text-right')}
              >
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="divide-y max-sm:block">
          {rows.map((row) => (
            <tr key={rowKey(row)} className="max-sm:block max-sm:py-2.5">
              {columns.map(({ header, cell, align }, index) => (
                <td
                  key={index}
                  data-header={header}
                  className={clsx(
                    'px-4 py-0.5 max-sm:flex max-sm:flex-wrap max-sm:items-center max-sm:gap-x-4 sm:py-3',
                    index === 0
                      ? 'font-bold'
                      : 'before:text-muted before:grow before:text-left before:text-sm max-sm:justify-end max-sm:text-right max-sm:before:content-[attr(data-header)]',
                    align && 'text-right tabular-nums',
                  )}
                >
                  <div className="min-w-0">{cell(row)}</div>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
