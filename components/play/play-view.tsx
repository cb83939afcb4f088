import clsx from 'clsx';
import { Images } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useAutoCheckIn } from '@/components/play/check-in/use-auto-check-in';
import { useCheckIns } from '@/components/play/check-in/use-check-ins';
import { usePosterLink } from '@/components/play/check-in/use-poster-link';
import { mapHidden } from '@/components/play/map/map-switch';
import { useCover } from '@/components/play/map/use-cover';
import { useListed } from '@/components/play/missions/use-listed';
import { Panels } from '@/components/play/panels/panels';
import type { News } from '@/components/play/run/use-news';
import { CurrentView } from '@/components/play/views/current-view';
import { Button } from '@/components/ui/button';
import { Confetti } from '@/components/ui/confetti';
import { onDemand } from '@/components/ui/on-demand';
import { usePosition } from '@/lib/client/position';
import { useStore } from '@/lib/client/store';
import { useBackClosesDialogs } from '@/lib/client/use-back-closes';
import { useWakeLock } from '@/lib/client/wake-lock';
import type { MissionView } from '@/lib/schemas/play/missions';
import type { AnnouncementView } from '@/lib/schemas/play/play';
import { type Panel, type Play, PlayContext } from './play-context';
import type { Referee } from './referee';
import { Sheet } from './sheet';
import { StatusBanners } from './status-banners';
import { TopBar } from './top-bar';

// Not `MapView`: its files differ with the page that first asked for it, so a reload with no signal could want others.
const PlayMap = onDemand(async () => (await import('@/components/play/map/play-map')).PlayMap);
const ListSwitch = onDemand(async () => (await import('@/components/play/missions/list-switch')).ListSwitch);

interface PlayViewProps {
  referee: Referee;
  news: News;
  announcements?: AnnouncementView[];
  help: ReactNode;
  /** More banners under the top bar. */
  children: ReactNode;
}

/** The map, the sheet and the panels, whoever referees. */
export function PlayView({ referee, news, announcements, help, children }: PlayViewProps): ReactNode {
  const { run, userId } = referee;
  const [renderedAt] = useState(run.serverTime);
  const [panel, show] = useState<Panel>();
  const [chosenId, choose] = useState<string>();
  const [missions, setMissions] = useState<MissionView[]>([]);
  // A run stored by an older version does not say.
  const isIndoors = run.quests.every(({ needsMap }) => needsMap === false);
  const noMap = useStore(mapHidden) || isIndoors;
  const { top, sheet, cover } = useCover(!noMap);

  const openStops = run.stops.filter(({ status }) => status === 'open');
  const open = openStops.find((stop) => stop.id === chosenId) ?? openStops[0];
  const found = run.stops.find((stop) => stop.id === news.foundStopId && stop.status === 'found');
  // A teammate or the clock may settle a clue while a panel about it is open.
  if (panel && 'stopId' in panel && !openStops.some(({ id }) => id === panel.stopId)) show(undefined);
  const quest = run.quests.find((candidate) => candidate.id === (open?.questId ?? run.nextQuestId));
  const underWay = ['running', 'paused'].includes(run.competition.phase);
  const hunting = underWay && !run.finished && !run.disqualified && !referee.refusal;
  const { listed, flip } = useListed(referee, found?.id);
  const shown = panel?.name === 'mission' ? panel : undefined;
  const hasMissions =
    run.missions ?? run.stops.some(({ challenge }) => challenge && challenge.status !== 'locked');
  const aside = (
    <div className="flex flex-wrap gap-2">
      {help}
      {run.competition.feed && (
        <Button variant="secondary" className="px-3" onClick={() => show({ name: 'feed' })}>
          <Images /> Feed
        </Button>
      )}
      {flip && <ListSwitch listed={listed} hasMap={!noMap} onClick={flip} />}
    </div>
  );

  const position = usePosition(hunting && quest?.needsPosition === true && !referee.walk?.tapped);

  const play: Play = {
    ...referee,
    ...useCheckIns(referee.judge),
    open,
    found,
    missions,
    position,
    me: position.trouble ? undefined : position.reading,
    mayLead: !run.leader || run.leader.id === userId,
    show,
  };

  useAutoCheckIn(play);
  useWakeLock(hunting);
  usePosterLink(play);
  useBackClosesDialogs();

  return (
    <PlayContext value={play}>
      <main data-own-top-bar className="@container fixed inset-0 overflow-hidden">
        <div
          className={clsx(
            'pointer-events-none relative z-10 flex h-full flex-col gap-2',
            noMap ? 'mx-auto max-w-xl' : 'sm:ml-3 sm:w-104',
          )}
        >
          <div
            ref={top}
            className={clsx(
              'relative flex flex-col gap-2 pt-[max(0.5rem,env(safe-area-inset-top))] max-sm:px-2 sm:pt-3',
              // However tall the sheet grows, the way to the missions stays clear.
              flip && !listed && !noMap && 'cramped:mb-0 max-sm:mb-13',
            )}
          >
            <TopBar renderedAt={renderedAt} />
            {/* A phone on its side has no height to spare, so there these banners lie over the map. */}
            <div
              className={clsx(
                'cramped:pointer-events-auto cramped:flex cramped:max-h-[30dvh] cramped:overflow-y-auto cramped:*:shrink-0 contents flex-col gap-2',
                !noMap && 'sm:short:fixed sm:short:flex right-3 bottom-8 left-110',
              )}
            >
              <StatusBanners />
              {children}
            </div>
            <div
              className={clsx(
                'pointer-events-auto empty:hidden',
                noMap
                  ? 'self-end'
                  : 'absolute -z-10 mt-3 ml-16 max-sm:top-full max-sm:left-0 sm:top-0 sm:left-full',
                // With large text the sheet covers the map, and must not cover the way to the missions.
                flip && 'cramped:static cramped:mt-0 cramped:mb-3 cramped:ml-0 cramped:self-end',
              )}
            >
              {!listed && aside}
            </div>
          </div>
          <Sheet
            tall={noMap || listed}
            subject={[open?.id, found?.id, run.competition.phase, play.miss?.count].join()}
            ref={sheet}
          >
            {!listed && <CurrentView renderedAt={renderedAt} onChoose={choose} onCelebrated={news.moveOn} />}
            {hasMissions && (
              <div className={listed || shown ? 'contents' : 'hidden'}>
                <referee.Missions key={run.teamId} {...{ listed, aside, shown }} onChange={setMissions} />
              </div>
            )}
          </Sheet>
        </div>
        {(isIndoors || listed) && (
          <div className={clsx('hero absolute inset-0 z-5', !isIndoors && 'sm:hidden')} />
        )}
        {!noMap && (
          <div className="bg-sunken absolute inset-0 px-2 pt-32 sm:pl-112">
            <PlayMap focus={found ?? open} cover={cover} onChoose={choose} />
          </div>
        )}
        {found && <Confetti key={found.id} />}
      </main>
      <Panels panel={panel} announcements={announcements} />
    </PlayContext>
  );
}
