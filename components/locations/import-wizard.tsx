'use client';

import { MapPinCheck } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { Alert } from '@/components/ui/alert';
import { Button, LinkButton } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { EmptyState } from '@/components/ui/empty-state';
import { FileField } from '@/components/ui/fields';
import { Spinner } from '@/components/ui/spinner';
import { api, messageOf } from '@/lib/client/api';
import { fileTooLarge } from '@/lib/places/file-problems';
import { formatCount } from '@/lib/rules/format';
import { LIMITS } from '@/lib/rules/limits';
import type { ImportPreviewView, PlaceColumns } from '@/lib/schemas/location-imports';
import { ImportPreview } from './import-preview';

interface Step {
  file?: File;
  preview?: ImportPreviewView;
  reading?: boolean;
  error?: string;
  added?: number;
}

export function ImportWizard(): ReactNode {
  const [{ file, preview, reading, error, added }, setStep] = useState<Step>({});
  const [importing, setImporting] = useState(false);
  const latest = useRef<AbortController>(undefined);

  async function read(chosen: File | undefined, columns?: PlaceColumns): Promise<void> {
    latest.current?.abort();
    if (!chosen) return setStep({});
    if (chosen.size > LIMITS.importBytes) return setStep({ error: fileTooLarge().message });
    const { signal } = (latest.current = new AbortController());
    setStep({ file: chosen, reading: true, preview: columns && preview && { ...preview, columns } });
    const query = new URLSearchParams(
      Object.entries(columns ?? {}).map(([field, column]) => [field, String(column)]),
    );
    try {
      const answer = await api.upload<ImportPreviewView>(`/locations/import/preview?${query}`, chosen, {
        signal,
      });
      setStep({ file: chosen, preview: answer });
    } catch (failure) {
      if (!signal.aborted) setStep({ error: messageOf(failure) });
    }
  }

  if (added !== undefined) {
    return (
      <EmptyState
        icon={<MapPinCheck />}
        title={<span role="status">{formatCount(added, 'location')} added</span>}
        action={
          <>
            <LinkButton href="/quests/new">Design a quest</LinkButton>
            <LinkButton variant="secondary" href="/locations">
              See the locations
            </LinkButton>
            <Button variant="ghost" onClick={() => setStep({})}>
              Import another file
            </Button>
          </>
        }
      >
        Designers can use them now.
      </EmptyState>
    );
  }

  return (
    <>
      <Card className="flex flex-col gap-3">
        <FileField
          name="file"
          label="A file of places"
          hint="CSV, TSV, XLSX, GeoJSON, KML, KMZ or GPX, up to 20 MB and 20,000 rows. A spreadsheet needs a name and coordinates, and may have a clue, radius, story and access note."
          disabled={importing}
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
      {preview && (
        <ImportPreview
          preview={preview}
          stale={Boolean(reading)}
          onColumns={(columns) => read(file, columns)}
          onImporting={setImporting}
          onDone={(count) => setStep({ added: count })}
        />
      )}
    </>
  );
}
