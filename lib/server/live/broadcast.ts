import { currentTime } from '@/lib/platform/clock';
import { encodeEvent } from '@/lib/platform/event-stream';
import { subscribe } from '@/lib/platform/live-events';
import { inBackground } from '@/lib/platform/log';
import { phaseOf, PROVISIONAL_MS } from '@/lib/rules/play/phase';
import { freezeDue, frozenSince } from '@/lib/rules/scores/freeze';
import { addMs } from '@/lib/rules/time';
import { describeClock } from '@/lib/server/play/describe-clock';
import type { CompetitionDoc } from '@/models/competition';
import type { CompetitionTeamDoc } from '@/models/competition-team';
import { type Audience, dismissMisplaced, sendTo, SPECTATORS } from './audience';
import { inSlices } from './in-slices';
import type { Room } from './room';
import { sendRun, sendStandings } from './send-events';

/** How often deadlines are looked at. A start, freeze or end is met to the millisecond. */
const TICK_MS = 250;
/** Standings go out less often the more teams there are to send them to. */
const STANDINGS_GAP = { msPerTeam: 3, mostMs: 3000 };

/** Keeps an audience in step with its room, and with the clock. Returns the function that stops it. */
export function startBroadcast(room: Room, audience: Audience): () => void {
  let moment = momentOf(room.competition, currentTime());
  let standingsDueMs = 0;
  let timer: NodeJS.Timeout | undefined;

  function tick(): void {
    const now = currentTime();
    if (momentOf(room.competition, now) !== moment) {
      moment = momentOf(room.competition, now);
      inBackground('sending the competition', sendCompetition(room, audience, now));
    } else if (phaseOf(room.competition, now) === 'running') {
      const lapsed = [...audience.values()].filter(({ lapseMs }) => lapseMs <= now.getTime());
      lapsed.forEach((group) => (group.lapseMs = Infinity));
      inBackground(
        'sending runs',
        inSlices(lapsed, (group) => sendRun(room, group)),
      );
    }
    if (performance.now() >= standingsDueMs) {
      const dueMs =
        performance.now() + Math.min(STANDINGS_GAP.mostMs, audience.size * STANDINGS_GAP.msPerTeam);
      standingsDueMs = Infinity;
      inBackground(
        'sending standings',
        sendStandings(room, audience).finally(() => (standingsDueMs = dueMs)),
      );
    }
    scheduleTick(now);
  }

  function scheduleTick(now: Date): void {
    clearTimeout(timer);
    timer = setTimeout(tick, Math.min(TICK_MS, msToNextMoment(room.competition, now))).unref();
  }

  function onCompetition(): void {
    audience.forEach((group) => dismissMisplaced(room, group));
    if (audience.size > 0) tick();
  }

  function onEntry(before?: CompetitionTeamDoc, after?: CompetitionTeamDoc): void {
    if (before?.status !== after?.status || before?.playerIds.join() !== after?.playerIds.join()) {
      if (before) dismissMisplaced(room, audience.get(before._id));
      dismissMisplaced(room, audience.get(SPECTATORS));
    }
    const group = after && audience.get(after._id);
    if (group) inBackground('sending a run', sendRun(room, group));
  }

  function onClosed(): void {
    audience.forEach(({ viewers }) => viewers.forEach((_actor, sink) => sink.close()));
  }

  const unsubscribe = subscribe(`competition:${room.competition._id}`, (name, data) => {
    const [event, groups] = [
      encodeEvent(name, data),
      [...audience.values()].filter(({ key }) => key !== SPECTATORS),
    ];
    inBackground(
      'relaying an event',
      inSlices(groups, (group) => sendTo(group, event)),
    );
  });
  room.changes.on('competition', onCompetition).on('entry', onEntry).on('closed', onClosed);
  scheduleTick(currentTime());

  return () => {
    clearTimeout(timer);
    unsubscribe();
    room.changes.off('competition', onCompetition).off('entry', onEntry).off('closed', onClosed);
  };
}

/** Differs whenever phones must hear of the competition again. */
function momentOf(competition: CompetitionDoc, now: Date): string {
  return [competition.version, phaseOf(competition, now), Boolean(frozenSince(competition, now))].join();
}

function msToNextMoment(competition: CompetitionDoc, now: Date): number {
  const { startsAt, endsAt } = competition;
  const moments = [startsAt, freezeDue(competition), endsAt, addMs(endsAt, PROVISIONAL_MS)];
  return Math.min(...moments.flatMap((at) => (at && at > now ? at.getTime() - now.getTime() : [])));
}

/** Everyone hears the short news first. The runs, which cost more, follow. */
async function sendCompetition(room: Room, audience: Audience, now: Date): Promise<void> {
  const [event, groups] = [
    encodeEvent('competition', describeClock(room.competition, now)),
    [...audience.values()],
  ];
  await inSlices(groups, (group) => sendTo(group, event));
  await inSlices(groups, (group) => sendRun(room, group));
}
