import { loadCompetition } from '@/lib/server/play/competition/load-competition';
import { addMembers } from '@/lib/server/teams/add-members';
import { changeTeam } from '@/lib/server/teams/change-team';
import { enterTeam } from '@/lib/server/teams/entries/enter-team';

/** What accepting an invitation does, without the invitation, its mail and its notices, which cost far more. */
export const shortcuts = {
  addMembers: (team, members) => changeTeam(team.id, () => addMembers(team.id, members, 'link', new Date())),

  async enterTeam({ id }, team) {
    const competition = await loadCompetition(id);
    await changeTeam(team.id, (stored) => enterTeam(competition, stored, new Date()));
  },
};
