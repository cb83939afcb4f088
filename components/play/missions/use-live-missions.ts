import { useCallback, useDeferredValue, useEffect, useMemo, useState } from 'react';
import { usePlay } from '@/components/play/play-context';
import { api, eventsUrl } from '@/lib/client/api';
import { useLiveStream } from '@/lib/client/live-stream';
import { readStored, writeStored } from '@/lib/client/offline-store';
import { SECOND_MS } from '@/lib/rules/time';
import type { MissionsEvent, MissionView, SentView } from '@/lib/schemas/play/missions';
import { applyMissions, missionsIn, NOTHING_HELD } from './held-missions';

const RETRY_MS = 5 * SECOND_MS;

interface LiveMissions {
  missions?: MissionView[];
  accept: (sent: SentView) => void;
}

/** The team's missions: as stored on the phone, then as the server has them, then change by change. */
export function useLiveMissions(): LiveMissions {
  const { teamId, competition } = usePlay().run;
  const { id } = competition;
  const key = `missions:${id}:${teamId}`;
  const [held, setHeld] = useState(NOTHING_HELD);
  const [isCurrent, setIsCurrent] = useState(false);
  const apply = useCallback(
    (event: MissionsEvent) => setHeld((before) => applyMissions(before, event, teamId)),
    [teamId],
  );

  useLiveStream<{ missions: MissionsEvent }>(eventsUrl(id), {
    missions(event) {
      apply(event);
      if (event.whole) setIsCurrent(true);
    },
  });

  // This part loads on demand, so the stream may have sent its whole list before anybody listened.
  useEffect(() => {
    if (isCurrent) return;
    const ask = (): Promise<void> =>
      api.get(`/competitions/${id}/missions`).then(
        (list) => {
          apply({ ...list, whole: true, removedIds: [] });
          setIsCurrent(true);
        },
        () => undefined,
      );
    void ask();
    const timer = setInterval(ask, RETRY_MS);
    return () => clearInterval(timer);
  }, [id, isCurrent, apply]);

  useEffect(() => {
    void readStored<typeof held>(key).then(
      (stored) => stored && setHeld((before) => (before.whole ? before : stored)),
    );
  }, [key]);
  useEffect(() => {
    if (held.whole) void writeStored({ [key]: held });
  }, [key, held]);

  // The first list is drawn in slices, so that a slow phone takes taps meanwhile.
  const isKnown = useDeferredValue(held.whole !== undefined);
  return {
    missions: useMemo(() => (isKnown ? missionsIn(held) : undefined), [held, isKnown]),
    accept: ({ serverTime, version, mission }) =>
      apply({ serverTime, version, items: [mission], whole: false, removedIds: [] }),
  };
}
