import { route } from '@/lib/http/route';
import { idParams } from '@/lib/schemas/fields';
import { joinRequestView } from '@/lib/schemas/invitations';
import { withdrawRequest } from '@/lib/server/invitations/ask-to-join';

export const POST = route(
  {
    summary: 'Take back my request to join a team',
    access: 'user',
    params: idParams,
    response: joinRequestView,
  },
  ({ actor, params, now }) => withdrawRequest(actor, params.id, now),
);
