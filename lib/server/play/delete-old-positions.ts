import { config } from '@/lib/platform/config';
import { defineJob } from '@/lib/platform/jobs';
import { currentEnd } from '@/lib/rules/play/phase';
import { earliest } from '@/lib/rules/play/play-clock';
import { addMs, DAY_MS } from '@/lib/rules/time';
import { CheckIn } from '@/models/check-in';
import { Competition } from '@/models/competition';

const POSITIONED = { position: { $exists: true } };

export const deleteOldPositions = defineJob({
  name: 'delete-old-positions',
  everySeconds: 60 * 60,
  async run(now) {
    const keptSince = addMs(now, -config().positionRetentionDays * DAY_MS);
    // MongoDB uses the partial index only when the filter names its key.
    const inAnyCompetition = { competitionId: { $gt: '' }, ...POSITIONED };
    for (const competitionId of await CheckIn.distinct('competitionId', inAnyCompetition)) {
      const schedule = await Competition.findById(competitionId)
        .select('startsAt endsAt cancelledAt pauses')
        .lean();
      if (schedule && earliest(currentEnd(schedule, now), schedule.cancelledAt) > keptSince) continue;
      await CheckIn.updateMany({ competitionId, ...POSITIONED }, { $unset: { position: true } });
    }
  },
});
