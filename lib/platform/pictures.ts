import sharp from 'sharp';
import { LIMITS } from '@/lib/rules/limits';
import { invalid, tooLarge } from '@/lib/rules/refusal';
import { saveFile } from './files';

export const PICTURE_TYPE = 'image/webp';

/** SVG is left out: it is a program, not a picture. */
const READABLE_FORMATS: unknown[] = ['jpeg', 'png', 'webp', 'gif', 'heif'];

function unreadable(): never {
  throw invalid(
    'file',
    'That file is not a picture that can be read. Use JPEG, PNG or WebP.',
    'unreadable_file',
  );
}

/** Judges an upload by its content, and stores it re-encoded, since a photo's metadata says where it was taken. */
export async function savePicture(upload: Buffer, longestSide = 1600): Promise<string> {
  if (upload.length === 0) unreadable();
  const { format, width, height } = await sharp(upload, { limitInputPixels: false })
    .metadata()
    .catch(unreadable);
  if (!READABLE_FORMATS.includes(format)) unreadable();
  if (width * height > LIMITS.picturePixels) {
    throw tooLarge(`A picture can have at most ${LIMITS.picturePixels / 1e6} megapixels.`);
  }
  const bytes = await sharp(upload, { autoOrient: true, failOn: 'error' })
    .resize(longestSide, longestSide, { fit: 'inside', withoutEnlargement: true })
    .webp({ quality: 80 })
    .toBuffer()
    .catch(unreadable);
  return saveFile({ bytes, contentType: PICTURE_TYPE });
}
