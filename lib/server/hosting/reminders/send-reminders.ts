import { defineJob, LOOK_SECONDS } from '@/lib/platform/jobs';
import { formatTime } from '@/lib/rules/format';
import { dueReminder, FIRST_REMINDER_MS } from '@/lib/rules/messages/reminders';
import { phoneCheckPath } from '@/lib/rules/page-paths';
import { addMs } from '@/lib/rules/time';
import { readSettings } from '@/lib/server/school/read-settings';
import type { CompetitionTerms } from '@/lib/server/teams/entries/load-rosters';
import { tellOfSolos } from '@/lib/server/teams/entries/solo-players';
import { Competition } from '@/models/competition';
import { Notice } from '@/models/notice';
import { notify } from '@/lib/server/messages/notify';
import { CompetitionTeam } from '@/models/competition-team';
import { waveTimes } from '@/lib/rules/play/team-times';
import { waveCount, waveOf } from '@/lib/rules/play/starts';
import { pausedSince } from '@/lib/rules/play/phase';
import { reminderWarning } from './reminder-warning';

async function playersInWave(competition: CompetitionTerms, wave: number): Promise<string[]> {
  const entries = await CompetitionTeam.find({ competitionId: competition._id, status: 'accepted' })
    .select('playerIds routeSlot wave')
    .lean();
  return entries.flatMap((entry) => (waveOf(competition, entry) === wave ? entry.playerIds : []));
}

function whenWords(
  { starts, endsAt }: CompetitionTerms,
  wave: number,
  startsAt: Date,
  timeZone: string,
): string {
  const start = formatTime(startsAt, timeZone);
  if (starts?.kind === 'waves') return `You are in wave ${wave}, which starts on ${start}.`;
  if (starts?.kind === 'own')
    return `Start when you like, from ${start} until ${formatTime(endsAt, timeZone)}.`;
  return `It starts on ${start}.`;
}

/** Where there are no waves, everyone is in the first. */
async function remind(competition: CompetitionTerms, wave: number, now: Date): Promise<void> {
  const { _id: id, name, meetingNote, huntMasterId } = competition;
  const { startsAt } = waveTimes(competition, wave, now);
  const reminder = dueReminder(startsAt, now);
  if (!reminder) return;
  if (reminder.name === 'soon' && wave === 1) await tellOfSolos(competition, startsAt.toISOString(), now);
  const keyPrefix = `reminder:${id}:${reminder.name}:`;
  const reminded = new Set(
    await Notice.distinct('userId', {
      key: new RegExp(`^${keyPrefix}`),
      createdAt: { $gte: reminder.countsSince },
    }),
  );
  const playerIds = (await playersInWave(competition, wave)).filter((playerId) => !reminded.has(playerId));
  if (playerIds.length === 0) return;

  const path = `/competitions/${id}`;
  const warning = await reminderWarning(competition, now);
  if (warning) {
    const title = `Not every reminder for ${name} can be mailed in time`;
    const notice = { title, body: warning, path, expiresAt: startsAt, key: `reminders-late:${id}` };
    await notify([huntMasterId], { kind: 'reminders_late', ...notice }, now);
  }
  const { timeZone } = await readSettings();
  await notify(
    playerIds,
    {
      kind: 'reminder',
      title: reminder.name === 'soon' ? `${name} is about to start` : `${name} starts within a day`,
      // It names the time and not how long is left, since it may be read much later.
      body: [
        whenWords(competition, wave, startsAt, timeZone),
        meetingNote && `Where to meet: ${meetingNote}`,
        'Charge your phone, and run the phone check in the lobby.',
      ]
        .filter(Boolean)
        .join('\n'),
      path,
      secondAction: { label: 'Check that your phone is ready', path: phoneCheckPath(id) },
      expiresAt: reminder.expiresAt,
      key: keyPrefix + startsAt.toISOString(),
    },
    now,
  );
}

/** Nothing is scheduled ahead: each run works out who is owed a reminder, so restarts and reschedules need no care. */
export async function sendReminders(now: Date): Promise<void> {
  const upcoming = await Competition.find({
    startsAt: { $lte: addMs(now, FIRST_REMINDER_MS) },
    endsAt: { $gt: now },
    $or: [{ startsAt: { $gt: now } }, { 'starts.kind': 'waves' }],
    cancelledAt: { $exists: false },
  })
    .select('-quests')
    .sort({ startsAt: 1 })
    .lean<CompetitionTerms[]>();
  // A pause holds the waves that are still to come, so nobody knows when they start.
  for (const competition of upcoming.filter((each) => !pausedSince(each))) {
    for (let wave = 1; wave <= waveCount(competition); wave++) await remind(competition, wave, now);
  }
}

export const sendRemindersJob = defineJob({
  name: 'send-reminders',
  everySeconds: LOOK_SECONDS,
  run: sendReminders,
});
