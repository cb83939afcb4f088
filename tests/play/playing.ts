import { offsetPoint } from '@/lib/rules/position/geo';
import { Competition } from '@/models/competition';
import { CompetitionTeam } from '@/models/competition-team';
import { call, makeHunt, ok } from '../support/api';
import { fixAt } from '../support/campus-builder';
import { setClock } from '../support/clock';

/** A hunt at the instant of its start, with the moves that tests make in it. `player` is on the captain's team. */
export async function startHunt(options = {}) {
  const hunt = await makeHunt(options);
  const { path, competition, teams } = hunt;
  const { stops } = (await Competition.findById(competition.id).lean()).quests[0];
  const post = (as, action, body) => call('POST', `${path}/${action}`, { as, body });
  const goTo = (seconds) => setClock(Date.parse(competition.startsAt) + seconds * 1000);
  const entry = { competitionId: competition.id, teamId: teams[0].id };
  const checkIn = (as, number, eastM = 0, fields = {}) =>
    post(as, 'check-ins', {
      stopId: stops[number].id,
      fixes: [fixAt(offsetPoint(stops[number], eastM, 0))],
      ...fields,
    });
  const open = (as) => ok(as, 'POST', `${path}/clues`);
  goTo(0);
  return {
    ...hunt,
    stops,
    entry,
    captain: teams[0].captain,
    player: teams[0].members[0],
    rival: teams[1]?.captain,
    post,
    goTo,
    open,
    checkIn,
    openAndFind: async (as, number) => (await open(as), checkIn(as, number)),
    read: (as, what = 'play') => ok(as, 'GET', `${path}/${what}`),
    setCompetition: (fields) => Competition.updateOne({ _id: competition.id }, fields),
    setEntry: (fields) => CompetitionTeam.updateOne(entry, fields),
  };
}

export const outcomeOf = ({ status, body }) => `${status} ${body.code ?? body.verdict ?? ''}`.trim();
