import { useEffect, useState } from 'react';
import { api } from '@/lib/client/api';
import { inOwnTask } from '@/lib/client/own-task';

/** Tells the hosts that this player came. If that is lost, it is tried again with the next connection. */
export function useAttendance(competitionId: string, present: boolean): void {
  const [noted, setNoted] = useState(false);
  useEffect(() => {
    if (!present || noted) return;
    return inOwnTask(() => {
      api.post(`/competitions/${competitionId}/attendance`).then(
        () => setNoted(true),
        () => undefined,
      );
    });
  }, [competitionId, present, noted]);
}
