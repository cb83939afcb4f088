import { deleteFile } from '@/lib/platform/files';
import { BestScore } from '@/models/best-score';
import { Deck } from '@/models/deck';
import { SavedGame } from '@/models/saved-game';
import { TeamPhoto } from '@/models/team-photo';

/** For a user's download of their data. A game's state is left out, since it holds the answers. */
export async function exportGameData(userId: string): Promise<Record<string, object[]>> {
  const [arcadeBests, arcadeGames, decks, teamPhotos] = await Promise.all([
    BestScore.find({ userId }).select('-_id game level score at').lean(),
    SavedGame.find({ ownerId: userId }).select('-_id game settings outcome updatedAt').lean(),
    Deck.find({ authorId: userId }).select('-_id name cards shared createdAt updatedAt').lean(),
    TeamPhoto.find({ sentBy: userId }).select('-_id competitionId pictureId sentAt status').lean(),
  ]);
  return { arcadeBests, arcadeGames, decks, teamPhotos };
}

/** With their pictures. */
export async function deleteTeamPhotos(
  filter: { sentBy: string } | { competitionId: string },
): Promise<void> {
  for (const { _id, pictureId } of await TeamPhoto.find(filter).select('pictureId').lean()) {
    await deleteFile(pictureId);
    await TeamPhoto.deleteOne({ _id, pictureId });
  }
}

/** For a deleted account. The points that its moves and photos earned stay with the teams. */
export async function eraseGameData(userId: string): Promise<void> {
  await BestScore.deleteMany({ userId });
  await Deck.deleteMany({ authorId: userId });
  await SavedGame.deleteMany({ ownerId: userId });
  await SavedGame.updateMany({ 'players.id': userId }, { $pull: { players: { id: userId } } });
  await deleteTeamPhotos({ sentBy: userId });
}

export async function deleteTeamGames(teamId: string): Promise<void> {
  await SavedGame.deleteMany({ ownerId: teamId });
}
