import { route } from '@/lib/http/route';
import { bigScreenView, freezeInput } from '@/lib/schemas/big-screen';
import { idParams } from '@/lib/schemas/fields';
import { setFreeze } from '@/lib/server/big-screen/control-big-screen';

export const PUT = route(
  {
    summary: 'Freeze the standings for the last minutes',
    access: 'user',
    params: idParams,
    body: freezeInput,
    response: bigScreenView,
  },
  ({ actor, params, body, now }) => setFreeze(actor, params.id, body, now),
);
