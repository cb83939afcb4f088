import document from '@/docs/openapi.json';
import { jsonResponse } from '@/lib/http/responses';
import { route } from '@/lib/http/route';

export const GET = route(
  { summary: 'Describe this API', access: 'public', produces: 'application/json' },
  () => jsonResponse(document),
);
