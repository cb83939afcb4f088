import sharp from 'sharp';

export const picture = (background = 'teal') =>
  sharp({ create: { width: 64, height: 64, channels: 3, background } })
    .png()
    .toBuffer();

export function building(properties = {}, [lon, lat] = [-87.88, 43.07]) {
  const ring = [
    [lon, lat],
    [lon + 0.001, lat],
    [lon + 0.001, lat + 0.001],
    [lon, lat],
  ];
  return {
    type: 'Feature',
    properties: { building: 'yes', ...properties },
    geometry: { type: 'Polygon', coordinates: [ring] },
  };
}

export const mapFile = (features = [building()], fields = {}) =>
  Buffer.from(JSON.stringify({ type: 'FeatureCollection', ...fields, features }));
