import { notFound } from '@/lib/rules/refusal';
import type { BoardView } from '@/lib/schemas/big-screen';
import { enterRoom, putCompetition, type Room } from '@/lib/server/live/room';
import { Competition } from '@/models/competition';
import { describeBigScreen } from './describe-leaders';

/** The link is all the authority that a big screen has. */
export async function enterRoomByLink(token: string): Promise<Room> {
  const competition = await Competition.findOne({ boardToken: token }).lean();
  if (!competition) throw notFound('big screen');
  const room = await enterRoom(competition._id);
  // Another process may have made the link so lately that the room has not heard of it.
  putCompetition(room, competition);
  return room;
}

export async function readBigScreen(token: string, now: Date): Promise<BoardView> {
  return describeBigScreen(await enterRoomByLink(token), now);
}
