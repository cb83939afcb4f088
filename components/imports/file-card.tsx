'use client';

import type { ReactNode } from 'react';
import { Alert } from '@/components/ui/alert';
import { Card } from '@/components/ui/card';
import { FileField } from '@/components/ui/fields';
import { Spinner } from '@/components/ui/spinner';
import { useHydrated } from '@/lib/client/use-hydrated';

interface FileCardProps {
  label: string;
  hint: string;
  disabled?: boolean;
  /** From `useFilePreview`. */
  source: { file?: File; reading?: boolean; error?: string; read: (file?: File) => void };
}

export function FileCard({
  disabled,
  source: { file, reading, error, read },
  ...words
}: FileCardProps): ReactNode {
  const hydrated = useHydrated();
  return (
    <Card className="flex flex-col gap-3">
      <FileField
        name="file"
        {...words}
        disabled={disabled || !hydrated}
        // Otherwise choosing the same file again, after mending it, would change nothing.
        onClick={({ currentTarget }) => (currentTarget.value = '')}
        onChange={({ target }) => read(target.files?.[0])}
      />
      {error && <Alert tone="danger">{error}</Alert>}
      <p role="status" className="text-muted flex items-center gap-2 font-semibold empty:hidden">
        {reading && (
          <>
            <Spinner /> Reading {file?.name}…
          </>
        )}
      </p>
    </Card>
  );
}
