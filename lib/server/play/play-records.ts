import { Attendance } from '@/models/attendance';
import { CheckIn } from '@/models/check-in';

/** For downloading one's data. It leaves out the distance to the stop, which would solve a riddle. */
export async function exportPlayData(userId: string): Promise<{ checkIns: object[]; attendance: object[] }> {
  const checkIns = await CheckIn.find({ userId })
    .select('-_id competitionId at kind note position.lat position.lon position.accuracyM')
    .sort({ at: 1 })
    .lean();
  return { checkIns, attendance: await Attendance.find({ userId }).select('-_id competitionId at').lean() };
}

/** For deleting an account. The team's results stay. */
export async function erasePlayData(userId: string): Promise<void> {
  await CheckIn.updateMany({ userId }, { $unset: { position: true, note: true } });
}
