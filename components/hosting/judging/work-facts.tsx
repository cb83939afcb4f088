import type { ReactNode } from 'react';
import { Alert } from '@/components/ui/alert';
import { Badge } from '@/components/ui/badge';
import { Time } from '@/components/ui/time';
import { formatCount, formatNumber } from '@/lib/rules/format';
import type { WorkView } from '@/lib/schemas/hosting/judging';
import { describeTwin } from './work-words';

export function WorkHeading({ work }: { work: WorkView }): ReactNode {
  const { missionTitle, missionText, missionPoints, teamName, by, sentAt, madeAt } = work;
  return (
    <div className="wrap-anywhere">
      <h3 className="text-xl">{missionTitle}</h3>
      {missionText && <p className="text-sm whitespace-pre-line">{missionText}</p>}
      <p className="text-muted text-sm">
        <b className="text-ink">{teamName}</b> · {formatCount(Math.round(missionPoints), 'point')} ·{' '}
        {by.nickname}, <Time value={madeAt ?? sentAt} />
      </p>
    </div>
  );
}

/** How it stands, and where else the same picture was sent. */
export function WorkStanding({
  work: { status, toReview, points, reviewedBy, note, twins },
}: {
  work: WorkView;
}): ReactNode {
  const unnamed = twins ? twins.count - twins.first.length : 0;
  return (
    <>
      {status !== 'pending' && (
        <p className="text-sm wrap-anywhere">
          <Badge tone={status === 'approved' ? 'success' : 'warning'}>
            {status === 'approved'
              ? `${toReview ? 'Already scores' : 'Scored'} ${formatNumber(points)}`
              : 'Not accepted'}
          </Badge>{' '}
          {reviewedBy && `By ${reviewedBy.nickname}. `}
          {note && `“${note}”`}
        </p>
      )}
      {twins && (
        <Alert tone="warning" title="The very same picture" className="text-sm wrap-anywhere">
          {twins.first.map(describeTwin).join(' ')}{' '}
          {unnamed > 0 && `It was sent ${formatCount(unnamed, 'more time')}.`}
        </Alert>
      )}
    </>
  );
}
