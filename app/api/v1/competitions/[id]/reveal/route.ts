import { route } from '@/lib/http/route';
import { bigScreenView } from '@/lib/schemas/big-screen';
import { idParams } from '@/lib/schemas/fields';
import { reveal } from '@/lib/server/big-screen/control-big-screen';

export const POST = route(
  { summary: 'Reveal the frozen standings', access: 'user', params: idParams, response: bigScreenView },
  ({ actor, params, now }) => reveal(actor, params.id, now),
);
