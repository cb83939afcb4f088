'use client';

import type { ReactNode } from 'react';
import { FailureNotice } from '@/components/shell/failure-notice';

export default function Failure(): ReactNode {
  return (
    <main className="px-4">
      <FailureNotice />
    </main>
  );
}
