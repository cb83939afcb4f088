import { database } from '@/lib/platform/database';
import { log } from '@/lib/platform/log';
import { processWide } from '@/lib/platform/process-wide';
import type { Arrival } from '@/lib/rules/play/arrival';
import { CheckIn, type CheckInDoc } from '@/models/check-in';
import { newId } from '@/models/define-model';
import type { PlayingTeam } from './playing-team';

type Details = Omit<CheckInDoc, '_id' | 'competitionId' | 'teamId' | 'position'> & Pick<Arrival, 'nearest'>;

interface Batches {
  /** Settles when the newest batch is written. */
  written: Promise<void>;
  waiting?: CheckInDoc[];
}

/**
 * Resolves once the record is stored. Those that arrive during one insert share the next, so a rush costs few.
 * It never fails: by now the run is written, and the team must hear so.
 */
export function logCheckIn({ entry }: PlayingTeam, { nearest, ...details }: Details): Promise<void> {
  const batches = processWide<Batches>('check-in-log', () => ({ written: Promise.resolve() }));
  if (!batches.waiting) {
    const batch: CheckInDoc[] = (batches.waiting = []);
    batches.written = batches.written.then(() => {
      delete batches.waiting;
      return insert(batch);
    });
  }
  const { competitionId, teamId } = entry;
  const position = nearest && {
    lat: nearest.fix.lat,
    lon: nearest.fix.lon,
    accuracyM: nearest.fix.accuracyM,
    distanceM: Math.round(nearest.distanceM),
  };
  batches.waiting.push({ _id: newId(), competitionId, teamId, ...details, position });
  return batches.written;
}

async function insert(batch: CheckInDoc[]): Promise<void> {
  try {
    await database().collection<CheckInDoc>(CheckIn.collection.name).insertMany(batch, { ordered: false });
  } catch (error) {
    log().error({ err: error, checkIns: batch.length }, 'logging check-ins failed');
  }
}
