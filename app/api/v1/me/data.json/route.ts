import { fileResponse } from '@/lib/http/responses';
import { route } from '@/lib/http/route';
import { exportMyData } from '@/lib/server/accounts/export-my-data';

export const GET = route(
  { summary: 'Download my data', access: 'player', produces: 'application/json' },
  async ({ actor, now }) =>
    fileResponse(
      { bytes: JSON.stringify(await exportMyData(actor, now), null, 2), contentType: 'application/json' },
      { downloadAs: 'campus-hunt-data.json' },
    ),
);
