import { route } from '@/lib/http/route';
import { importPreviewView, placeColumnsQuery } from '@/lib/schemas/location-imports';
import { previewImport } from '@/lib/server/locations/preview-import';

export const POST = route(
  {
    summary: 'Read a file of places, saving nothing',
    access: 'admin',
    query: placeColumnsQuery,
    upload: 'import',
    response: importPreviewView,
  },
  ({ actor, file, query }) => previewImport(actor, file, query),
);
