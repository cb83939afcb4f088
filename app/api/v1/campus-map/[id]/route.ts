import { fileResponse } from '@/lib/http/responses';
import { route } from '@/lib/http/route';
import { idParams } from '@/lib/schemas/fields';
import { readStoredCampusMap } from '@/lib/server/settings/campus-map';

const contentType = 'application/geo+json';

export const GET = route(
  {
    summary: 'Read the campus map, as a FeatureCollection',
    access: 'public',
    params: idParams,
    produces: contentType,
  },
  async ({ params, request }) => {
    const gzipped = /\bgzip\b/.test(request.headers.get('accept-encoding') ?? '');
    const bytes = await readStoredCampusMap(params.id, { gzipped });
    const response = fileResponse({ bytes, contentType }, { immutable: true });
    // Without no-transform, Next would gzip it a second time.
    response.headers.append('cache-control', 'no-transform');
    response.headers.set('vary', 'accept-encoding');
    if (gzipped) response.headers.set('content-encoding', 'gzip');
    return response;
  },
);
