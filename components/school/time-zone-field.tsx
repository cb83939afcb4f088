'use client';

import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { SelectField } from '@/components/ui/fields';
import { useHydrated } from '@/lib/client/use-hydrated';

const inWords = (zone: string): string => zone.replaceAll('_', ' ');

/** A server often runs in UTC, so it offers the zone of the admin's own device. */
export function TimeZoneField({ zones, defaultValue }: { zones: string[]; defaultValue: string }): ReactNode {
  const [zone, setZone] = useState(defaultValue);
  const deviceZone = useHydrated() ? new Intl.DateTimeFormat().resolvedOptions().timeZone : zone;
  return (
    <div className="flex min-w-0 flex-col gap-2">
      <SelectField
        name="timeZone"
        label="Time zone"
        hint="Every time is shown in it, and names it."
        value={zone}
        onChange={(event) => setZone(event.target.value)}
      >
        {[...new Set([...zones, zone])].sort().map((each) => (
          <option key={each} value={each}>
            {inWords(each)}
          </option>
        ))}
      </SelectField>
      {deviceZone !== zone && (
        <Button variant="secondary" size="sm" className="self-start" onClick={() => setZone(deviceZone)}>
          Use {inWords(deviceZone)}
        </Button>
      )}
    </div>
  );
}
