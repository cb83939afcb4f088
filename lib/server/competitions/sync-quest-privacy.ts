import { Competition, type CompetitionDoc } from '@/models/competition';
import { Quest } from '@/models/quest';

/**
 * Keeps each quest that its designer launched private until the last such competition ends.
 * Call it after a write that launches, cancels or deletes a competition, or that moves its end.
 */
export async function syncQuestPrivacy({ quests, huntMasterId }: CompetitionDoc): Promise<void> {
  for (const { questId } of quests.filter((quest) => quest.designerId === huntMasterId)) {
    const last = await Competition.findOne({
      'quests.questId': questId,
      huntMasterId,
      keepQuestsPrivate: true,
      cancelledAt: { $exists: false },
    })
      .sort({ endsAt: -1 })
      .select('endsAt')
      .lean();
    await Quest.updateOne(
      { _id: questId },
      last ? { privateUntil: last.endsAt } : { $unset: { privateUntil: 1 } },
    );
  }
}
