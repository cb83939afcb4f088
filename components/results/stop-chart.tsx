import clsx from 'clsx';
import { ChartBar } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { Card } from '@/components/ui/card';
import { EmptyState } from '@/components/ui/empty-state';
import { formatClock, formatCount, formatNumber } from '@/lib/rules/format';
import { SECOND_MS } from '@/lib/rules/time';
import type { StopStatisticsView } from '@/lib/schemas/results/results';
import { Bar } from './bar';

const COLUMNS = 'grid grid-cols-3 gap-x-4 gap-y-1 md:grid-cols-[2fr_2fr_1.5fr_1.5fr]';

/** Three bars for each stop, each with its number. The scales are shared by all the quests. */
export function StopChart({
  statistics: { teams, quests },
  entrant,
}: {
  statistics: StopStatisticsView;
  entrant: string;
}): ReactNode {
  if (teams === 0) {
    return (
      <EmptyState icon={<ChartBar />} title="Nothing to count yet">
        The chart fills in once a {entrant} opens a clue.
      </EmptyState>
    );
  }
  const all = quests.flatMap(({ stops }) => stops);
  const longest = Math.max(1, ...all.map(({ medianSeconds = 0 }) => medianSeconds));
  // A bar is full only from a hint for each team, so that a single hint does not look like a bad clue.
  const mostHints = Math.max(teams, ...all.map(({ hints }) => hints));
  return quests
    .filter(({ stops }) => stops.length > 0)
    .map(({ id, name, stops }) => (
      <Card key={id} className="flex flex-col gap-2">
        <div className={clsx(COLUMNS, 'items-end')}>
          <h3 className="min-w-0 text-lg max-md:col-span-3">{name}</h3>
          {[`Found, of ${formatCount(teams, entrant)}`, 'Median time, min:sec', 'Hints taken'].map(
            (heading) => (
              <p key={heading} className="eyebrow text-muted text-[min(0.75rem,4.5vw)]">
                {heading}
              </p>
            ),
          )}
        </div>
        <ol aria-label={`Stops of ${name}`} className="divide-y border-t">
          {stops.map(({ id, name, closed, opened, found, medianSeconds, hints }, index) => (
            <li key={id} className={clsx(COLUMNS, 'items-center py-2.5')}>
              <div className="min-w-0 max-md:col-span-3">
                <p className="font-bold">
                  {index + 1}. {name} {closed && <Badge>Closed</Badge>}
                </p>
                <p className="text-muted text-sm">
                  Opened by {formatNumber(opened)}, found by {formatNumber(found)}
                </p>
              </div>
              <Bar
                label="Found"
                share={found / teams}
                colour="bg-success"
                value={`${Math.round((100 * found) / teams)}%`}
              />
              <Bar
                label="Median time"
                share={(medianSeconds ?? 0) / longest}
                colour="bg-info"
                value={medianSeconds === undefined ? 'None' : formatClock(medianSeconds * SECOND_MS)}
              />
              <Bar label="Hints" share={hints / mostHints} colour="bg-warning" value={formatNumber(hints)} />
            </li>
          ))}
        </ol>
      </Card>
    ));
}
