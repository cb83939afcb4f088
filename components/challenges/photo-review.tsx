'use client';

import { Camera } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Alert } from '@/components/ui/alert';
import { Button } from '@/components/ui/button';
import { CardGrid } from '@/components/ui/card';
import { EmptyState } from '@/components/ui/empty-state';
import { RadioCards } from '@/components/ui/radio-cards';
import { Skeleton } from '@/components/ui/skeleton';
import { api, messageOf } from '@/lib/client/api';
import { PHOTO_STATUSES, type PhotoStatus } from '@/lib/games/photo-status';
import { SECOND_MS } from '@/lib/rules/time';
import type { TeamPhotoView } from '@/lib/schemas/challenges';
import type { List } from '@/lib/schemas/lists';
import { ReviewCard } from './review-card';

const LABELS = { pending: 'Waiting', approved: 'Approved', declined: 'Declined' };
const PAGE_SIZE = 12;
const REFRESH_MS = 5 * SECOND_MS;

/** The hosts' queue of team photos, and their earlier verdicts, which they may change. */
export function PhotoReview({ competitionId }: { competitionId: string }): ReactNode {
  const [status, setStatus] = useState<PhotoStatus>('pending');
  const options = PHOTO_STATUSES.map((value) => ({ value, label: LABELS[value] }));
  return (
    <div className="flex flex-col gap-4">
      <RadioCards
        name="status"
        label="Photos to show"
        hideLabel
        className="max-w-md"
        options={options}
        value={status}
        onChange={setStatus}
      />
      <PhotoPage key={status} path={`/competitions/${competitionId}/photos`} status={status} />
    </div>
  );
}

function PhotoPage({ path, status }: { path: string; status: PhotoStatus }): ReactNode {
  const [cursor, setCursor] = useState('');
  const [verdicts, setVerdicts] = useState(0);
  const [page, setPage] = useState<List<TeamPhotoView>>();
  const [error, setError] = useState<string>();

  useEffect(() => {
    const controller = new AbortController();
    const query = `status=${status}&limit=${PAGE_SIZE}${cursor && `&cursor=${cursor}`}`;
    async function load(): Promise<void> {
      try {
        setPage(await api.get<List<TeamPhotoView>>(`${path}?${query}`, { signal: controller.signal }));
        setError(undefined);
      } catch (thrown) {
        if (!controller.signal.aborted) setError(messageOf(thrown));
      }
    }
    const timer = setInterval(() => document.hidden || load(), REFRESH_MS);
    void load();
    return () => {
      clearInterval(timer);
      controller.abort();
    };
  }, [path, status, cursor, verdicts]);

  return (
    <>
      {error && <Alert tone="warning">{error}</Alert>}
      {!page && !error && <Skeleton className="h-48" />}
      {page?.items.length === 0 && (
        <EmptyState icon={<Camera />} title={`No photos ${LABELS[status].toLowerCase()}`}>
          {status === 'pending' && 'New ones show here by themselves, the longest wait first.'}
        </EmptyState>
      )}
      <CardGrid className="empty:hidden">
        {page?.items.map((photo) => (
          <ReviewCard
            key={photo.id}
            photo={photo}
            path={`${path}/${photo.id}/review`}
            onJudged={() => setVerdicts((count) => count + 1)}
          />
        ))}
      </CardGrid>
      <div className="flex justify-center gap-3 empty:hidden">
        {cursor && (
          <Button variant="ghost" onClick={() => setCursor('')}>
            First photos
          </Button>
        )}
        {page?.nextCursor && (
          <Button variant="secondary" onClick={() => setCursor(page.nextCursor ?? '')}>
            Next photos
          </Button>
        )}
      </div>
    </>
  );
}
