'use client';

import { CircleAlert, CloudUpload } from 'lucide-react';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { Banner } from '@/components/play/banner';
import { discardParcel, useOutbox } from '@/lib/client/outbox';
import { withNext } from '@/lib/rules/next-path';

/** What waits on this phone and why, and what came back without counting. */
export function OutboxNotes(): ReactNode {
  const parcels = useOutbox();
  const here = usePathname();
  const failed = parcels.findLast(({ problem }) => problem);
  // A quick first try needs no banner, but a file takes its time.
  const waiting = parcels.filter(({ problem, sending, body }) => !problem && !(sending && body));
  const first = waiting.find(({ progress }) => progress !== undefined) ?? waiting[0];
  const held = waiting.find(({ held }) => held && !held.offline)?.held;

  return (
    <>
      {failed && (
        <Banner
          urgent
          icon={<CircleAlert />}
          title={`${failed.label} did not count.`}
          onDismiss={() => discardParcel(failed.id)}
        >
          {failed.problem}
        </Banner>
      )}
      {first && (
        <Banner
          icon={<CloudUpload />}
          title={first.progress === undefined ? 'Waiting to be sent:' : 'Sending:'}
        >
          <span className="cramped:line-clamp-1">
            {first.label}
            {waiting.length > 1 && ` and ${waiting.length - 1} more`}.
          </span>{' '}
          {held?.status !== 401 ? (
            held?.message
          ) : here.startsWith('/sign-in') ? (
            'Sign in to send it.'
          ) : (
            <Link href={withNext('/sign-in', here)} className="font-bold underline">
              Sign in to send it.
            </Link>
          )}
          {waiting.some(({ stored }) => !stored) && (
            <b> This phone could not store it, so do not close or reload this page.</b>
          )}
          {first.progress !== undefined && (
            <progress
              aria-label="Sent so far"
              value={first.progress}
              className="accent-accent block h-3 w-full"
            />
          )}
        </Banner>
      )}
    </>
  );
}
