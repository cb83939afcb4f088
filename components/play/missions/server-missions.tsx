import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { usePlay } from '@/components/play/play-context';
import type { MissionsProps } from '@/components/play/referee';
import { api } from '@/lib/client/api';
import { onDelivery, sendOrQueue } from '@/lib/client/outbox';
import type { SentView } from '@/lib/schemas/play/missions';
import { aboutMission, type Desk } from './desk';
import { Missions } from './missions';
import { lookOf } from './tasks/registry';
import { useLiveMissions } from './use-live-missions';

/** The missions of a competition, with the server as their judge. */
export function ServerMissions(props: MissionsProps): ReactNode {
  const competition = `/competitions/${usePlay().run.competition.id}` as const;
  const path = `${competition}/missions` as const;
  const { missions, accept } = useLiveMissions();
  const delivered = useEffectEvent(accept);
  useEffect(
    () =>
      onDelivery((delivery) => {
        if ('answer' in delivery && delivery.parcel.path.startsWith(path))
          delivered(delivery.answer as SentView);
      }),
    [path],
  );

  const desk: Desk = {
    missions,
    async send(mission, { text, file }) {
      const caption = file && text ? `?${new URLSearchParams({ caption: text })}` : '';
      // Only a stop's challenge takes a photo in place of one that is with the hosts, and by a route of its own.
      const swaps = mission.status === 'waiting';
      const sent = await sendOrQueue<SentView>({
        about: aboutMission(mission),
        path: swaps
          ? `${competition}/challenges/${mission.id}/photo`
          : `${path}/${mission.id}/submissions${caption}`,
        body: file ?? { text },
        label: `The ${lookOf(mission).work} for “${mission.title}”`,
        replaces: mission.timesLeft <= 1,
        needlessOn: lookOf(mission).needlessOn,
      });
      if (swaps || !('answer' in sent)) return undefined;
      accept(sent.answer);
      return sent.answer;
    },
    giveUp: async ({ id }) => accept(await api.post(`${path}/${id}/forfeit`)),
    beginGame: ({ id, status }) =>
      status === 'open' ? api.post(`${path}/${id}/game`) : api.get(`${path}/${id}/game`),
    move: ({ id }, input) => api.post(`${path}/${id}/game/moves`, input),
  };
  return <Missions desk={desk} {...props} />;
}
