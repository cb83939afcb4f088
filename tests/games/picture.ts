import sharp from 'sharp';

/** A JPEG with a gradient and a sun, so that its parts can be told apart. */
export function picture(width = 40, height = 30) {
  const scene = `<svg width="${width}" height="${height}" viewBox="0 0 4 3" preserveAspectRatio="none">
    <linearGradient id="sky"><stop stop-color="#3b82f6"/><stop offset="1" stop-color="#f472b6"/></linearGradient>
    <rect width="4" height="3" fill="url(#sky)"/><circle cx="2" cy="1.4" r="0.8" fill="#fde047"/>
    <path d="M0 3 1.3 1.6 2.4 2.5 3 2 4 3z" fill="#166534"/></svg>`;
  return sharp(Buffer.from(scene)).jpeg().toBuffer();
}
