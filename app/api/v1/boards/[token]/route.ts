import { route } from '@/lib/http/route';
import { boardView, tokenParams } from '@/lib/schemas/big-screen';
import { readBigScreen } from '@/lib/server/big-screen/read-big-screen';

export const GET = route(
  { summary: 'Read a big screen by its link', access: 'public', params: tokenParams, response: boardView },
  ({ params, now }) => readBigScreen(params.token, now),
);
