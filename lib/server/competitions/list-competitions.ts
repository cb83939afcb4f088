import type { QueryFilter } from 'mongoose';
import { containing, findPage } from '@/lib/platform/paging';
import type { CompetitionCardView, CompetitionsQuery } from '@/lib/schemas/competitions';
import type { List } from '@/lib/schemas/lists';
import type { Actor } from '@/lib/server/actors/actor';
import { Competition, type CompetitionDoc } from '@/models/competition';
import { CompetitionTeam } from '@/models/competition-team';
import { cardMaker } from './competition-views';
import { PHASE_FILTERS } from './phase-filters';

const WITHOUT_LONG_TEXT = ['clue', 'hints', 'story', 'challenge', 'accessNote']
  .map((field) => `-quests.stops.${field}`)
  .join(' ');

async function involving(actor: Actor): Promise<QueryFilter<CompetitionDoc>> {
  const played = await CompetitionTeam.distinct('competitionId', { playerIds: actor.id, status: 'accepted' });
  return { $or: [{ huntMasterId: actor.id }, { staffIds: actor.id }, { _id: { $in: played } }] };
}

/** Upcoming ones come soonest first, and the others newest first. */
export async function listCompetitions(
  actor: Actor,
  query: CompetitionsQuery,
  now: Date,
): Promise<List<CompetitionCardView>> {
  const conditions = [
    query.when ? PHASE_FILTERS[query.when](now) : {},
    query.q ? { name: containing(query.q) } : {},
    query.mine ? await involving(actor) : {},
  ];
  const { items, nextCursor } = await findPage(Competition, { $and: conditions }, query, {
    by: 'startsAt',
    descending: query.when !== 'upcoming',
    select: WITHOUT_LONG_TEXT,
  });
  return { items: items.map(await cardMaker(actor, items, now)), nextCursor };
}
