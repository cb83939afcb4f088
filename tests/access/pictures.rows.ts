import sharp from 'sharp';
import { savePicture } from '@/lib/platform/pictures';

const square = () =>
  sharp({ create: { width: 8, height: 8, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();

export const rows = {
  'GET /pictures/{id}': {
    statuses: [200, 200, 200, 200, 200, 200],
    request: async () => ({ params: { id: await savePicture(await square()) } }),
  },
};
