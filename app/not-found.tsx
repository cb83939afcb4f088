import type { ReactNode } from 'react';
import { NotFoundNotice } from '@/components/shell/not-found-notice';

export default function NotFound(): ReactNode {
  return (
    <main className="px-4">
      <NotFoundNotice />
    </main>
  );
}
