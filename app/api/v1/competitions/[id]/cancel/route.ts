import { route } from '@/lib/http/route';
import { competitionView } from '@/lib/schemas/competitions';
import { idParams } from '@/lib/schemas/fields';
import { cancelCompetition } from '@/lib/server/competitions/cancel-competition';

export const POST = route(
  { summary: 'Cancel a competition', access: 'user', params: idParams, response: competitionView },
  ({ actor, params, now }) => cancelCompetition(actor, params.id, now),
);
