import { route } from '@/lib/http/route';
import { idParams } from '@/lib/schemas/fields';
import { listOf, pageQuery } from '@/lib/schemas/lists';
import { announcementView } from '@/lib/schemas/play';
import { listAnnouncements } from '@/lib/server/play/announcements';

export const GET = route(
  {
    summary: "List the hosts' announcements",
    access: 'player',
    params: idParams,
    query: pageQuery,
    response: listOf(announcementView),
  },
  ({ actor, params, query }) => listAnnouncements(actor, params.id, query),
);
