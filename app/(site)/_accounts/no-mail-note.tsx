import type { ReactNode } from 'react';
import { Alert } from '@/components/ui/alert';
import { hasMailServer } from '@/lib/server/messages/mail/has-mail-server';
import { readSchool } from '@/lib/server/school/read-school';

/** So that nobody waits for a code that cannot come. */
export async function NoMailNote(): Promise<ReactNode> {
  if (hasMailServer()) return null;
  return (await readSchool()).isDemo ? (
    <Alert title="The demo sends no mail">
      Find yours on the{' '}
      <a href="/demo/mail" target="_blank" className="link">
        mail page
      </a>
      .
    </Alert>
  ) : (
    <Alert tone="warning" title="This site cannot send mail yet">
      Whoever runs it can read your code on the server. A competition’s walk-up poster lets you play without
      one.
    </Alert>
  );
}
