import type { ReactNode } from 'react';
import { Stat, Stats } from '@/components/ui/stat';
import { Time } from '@/components/ui/time';
import { formatNumber } from '@/lib/rules/format';
import { describeBar } from '@/lib/rules/prizes';
import type { ReportView } from '@/lib/schemas/results/report';

export function ReportSummary({ report }: { report: ReportView }): ReactNode {
  const { startsAt, endsAt, bar, asksPhotoConsent, turnout } = report;
  const withShare = (count: number): ReactNode => (
    <>
      {formatNumber(count)}{' '}
      {turnout.students > 0 && (
        <span className="text-muted text-base font-semibold">
          ({Math.round((100 * count) / turnout.students)}%)
        </span>
      )}
    </>
  );
  return (
    <>
      <p className="text-muted print:text-sm">
        From <Time value={startsAt} /> to <Time value={endsAt} />. Every player is expected, and so is anyone
        whose seat is not taken yet. A student came if they opened the hunt while it was on. They qualified if{' '}
        {report.individual ? 'they' : 'their team'} also{' '}
        {bar ? `${bar.measure === 'tasks' ? 'did' : 'reached'} ${describeBar(bar)}` : 'began to play'}.
        {bar?.measure === 'tasks' && ' A task is a stop found or a mission done.'}
        {asksPhotoConsent && ' A student who gave no answer about photos has not agreed.'}
      </p>
      <Stats>
        <Stat label="Expected" value={formatNumber(turnout.students)} />
        <Stat label="Came" value={withShare(turnout.came)} />
        <Stat label="Qualified" value={withShare(turnout.qualified)} />
        {asksPhotoConsent && <Stat label="Agreed to photos" value={withShare(turnout.agreedToPhotos)} />}
      </Stats>
    </>
  );
}
