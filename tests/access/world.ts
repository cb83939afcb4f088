import { MINUTE_MS } from '@/lib/rules/time';
import { byInvitation, makeAdmin, makeCompetition, makeQuest, makeUser, ok } from '../support/api';
import { setClock } from '../support/clock';

const PASSWORD_HASH =
  '$argon2id$v=19$m=19456,t=2,p=1$c2FsdHNhbHRzYWx0$c3RvcmVkc3RvcmVkc3RvcmVkc3RvcmVkc3RvcmVkMTI';

export async function makeWorld() {
  const person = () => makeUser({ passwordHash: PASSWORD_HASH });
  const [outsider, player, captain, host] = await Promise.all([person(), person(), person(), person()]);
  const admin = await makeAdmin({ passwordHash: PASSWORD_HASH });
  const quest = await makeQuest({ designer: host, admin, stops: [{ hints: ['Look up.'] }, {}] });
  const team = await byInvitation.makeTeam({ captain, members: [player] });
  const competition = await makeCompetition({ huntMaster: host, quests: [quest] });
  await byInvitation.enterTeam(competition, team);
  const now = Date.parse(competition.startsAt) + MINUTE_MS;
  setClock(now);
  const run = await ok(player, 'POST', `/competitions/${competition.id}/clues`);
  const [location] = quest.locations;
  return {
    outsider,
    player,
    captain,
    host,
    admin,
    quest,
    location,
    team,
    competition,
    stopId: run.stops[0].id,
    now,
  };
}
