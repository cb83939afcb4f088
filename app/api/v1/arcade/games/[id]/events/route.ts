import { route } from '@/lib/http/route';
import { idParams } from '@/lib/schemas/fields';
import { followGame } from '@/lib/server/arcade/read-game';

export const GET = route(
  {
    summary: 'Follow a team’s arcade game, as `game` events',
    access: 'player',
    params: idParams,
    produces: 'text/event-stream',
  },
  ({ actor, params, now }) => followGame(actor, params.id, now),
);
