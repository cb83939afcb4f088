import { route } from '@/lib/http/route';
import { competitionView } from '@/lib/schemas/competitions';
import { idParams } from '@/lib/schemas/fields';
import { refreshQuests } from '@/lib/server/competitions/refresh-quests';

export const POST = route(
  {
    summary: 'Copy the quests into a competition again',
    access: 'user',
    params: idParams,
    response: competitionView,
  },
  ({ actor, params, now }) => refreshQuests(actor, params.id, now),
);
