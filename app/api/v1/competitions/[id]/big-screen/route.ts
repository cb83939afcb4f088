import { route } from '@/lib/http/route';
import { bigScreenView } from '@/lib/schemas/big-screen';
import { idParams } from '@/lib/schemas/fields';
import { readBigScreenSettings } from '@/lib/server/big-screen/control-big-screen';

export const GET = route(
  {
    summary: "Read the big screen's link and the freeze",
    access: 'user',
    params: idParams,
    response: bigScreenView,
  },
  ({ actor, params, now }) => readBigScreenSettings(actor, params.id, now),
);
