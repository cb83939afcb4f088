import sharp from 'sharp';
import { savePicture } from '@/lib/platform/pictures';
import { anyone } from './statuses';

const square = () =>
  sharp({ create: { width: 8, height: 8, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();

export const rows = {
  'GET /pictures/{id}': {
    statuses: anyone(200),
    request: async () => ({ params: { id: await savePicture(await square()) } }),
  },
};
