import { route } from '@/lib/http/route';
import { bigScreenView } from '@/lib/schemas/big-screen';
import { idParams } from '@/lib/schemas/fields';
import { makeBigScreenLink, revokeBigScreenLink } from '@/lib/server/big-screen/control-big-screen';

export const PUT = route(
  {
    summary: "Make the big screen's link, unless there is one",
    access: 'user',
    params: idParams,
    response: bigScreenView,
  },
  ({ actor, params, now }) => makeBigScreenLink(actor, params.id, now),
);

export const DELETE = route(
  { summary: "Revoke the big screen's link", access: 'user', params: idParams, response: bigScreenView },
  ({ actor, params, now }) => revokeBigScreenLink(actor, params.id, now),
);
