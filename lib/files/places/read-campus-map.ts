import { decodeText } from '@/lib/files/decode-text';
import { unreadable } from '@/lib/files/file-problems';
import { LIMITS } from '@/lib/rules/limits';
import type { Point } from '@/lib/rules/position/geo';
import { checkFeatureCount } from './feature';
import { parseJson } from './read-geojson';

interface MapFeature {
  type: 'Feature';
  properties: Record<string, string>;
  geometry: { type: string; coordinates: unknown };
}

interface CampusMap {
  features: MapFeature[];
  skipped: number;
  credit: string;
  /** Points that show where the campus is. */
  marks: Point[];
}

/** What components/map/drawing.ts reads. The rest may be anything, and every phone would download it. */
const DRAWN_TAGS = 'name kind building waterway natural leisure highway amenity landuse boundary'.split(' ');

/** How deep each geometry's positions lie in its lists. */
const DEPTHS = new Map(
  Object.entries({ Point: 0, MultiPoint: 1, LineString: 1, MultiLineString: 2, Polygon: 2, MultiPolygon: 3 }),
);

const fieldsOf = (value: unknown): Record<string, unknown> =>
  typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {};

const within = (value: unknown, most: number): value is number =>
  typeof value === 'number' && Math.abs(value) <= most;

/** To six decimals, which is 11 cm. Gives nothing when any part is no position on the map. */
function rounded(coordinates: unknown, depth: number): unknown[] | undefined {
  if (!Array.isArray(coordinates) || coordinates.length === 0) return undefined;
  if (depth > 0) {
    const parts = coordinates.map((part) => rounded(part, depth - 1));
    return parts.includes(undefined) ? undefined : parts;
  }
  const [lon, lat]: unknown[] = coordinates;
  return within(lon, 180) && within(lat, 85)
    ? [lon, lat].map((degrees) => Number(degrees.toFixed(6)))
    : undefined;
}

function drawnTags(properties: unknown): Record<string, string> {
  const tags = { ...fieldsOf(fieldsOf(properties).tags), ...fieldsOf(properties) };
  return Object.fromEntries(
    DRAWN_TAGS.flatMap((key) => {
      const value = tags[key] ?? tags[key.toUpperCase()] ?? (key === 'name' ? tags.Name : undefined);
      return typeof value === 'string' && value ? [[key, value.slice(0, LIMITS.nameLength)]] : [];
    }),
  );
}

function featuresOf(entry: unknown): MapFeature[] {
  const { geometry = entry, properties } = fieldsOf(entry);
  const { geometries } = fieldsOf(geometry);
  return (Array.isArray(geometries) ? geometries : [geometry]).flatMap((part) => {
    const { type, coordinates: given } = fieldsOf(part);
    if (typeof type !== 'string' || !DEPTHS.has(type)) return [];
    const coordinates = rounded(given, DEPTHS.get(type) ?? 0);
    return coordinates
      ? { type: 'Feature', properties: drawnTags(properties), geometry: { type, coordinates } }
      : [];
  });
}

function firstPoint({ geometry }: MapFeature): Point {
  let position = geometry.coordinates as unknown[];
  while (Array.isArray(position[0])) position = position[0];
  return { lat: Number(position[1]), lon: Number(position[0]) };
}

/** Overpass writes a paragraph under `copyright`, where its licence asks for one line. */
function creditOf({ attribution, copyright }: Record<string, unknown>): string {
  if (typeof attribution === 'string') return attribution.slice(0, 200);
  return typeof copyright === 'string' && /openstreetmap/i.test(copyright)
    ? '© OpenStreetMap contributors'
    : '';
}

/** Keeps what can be drawn of a GeoJSON file. */
export function readCampusMap(bytes: Uint8Array): CampusMap {
  const text = decodeText(bytes);
  if (!/^\s*[[{]/.test(text)) throw unreadable('This is not GeoJSON. Export the map as a .geojson file.');
  const root = parseJson(text);
  const listed = Array.isArray(root) ? root : fieldsOf(root).features;
  const entries: unknown[] = Array.isArray(listed) ? listed : [root];
  checkFeatureCount(entries.length);

  const drawn = entries.map(featuresOf);
  const features = drawn.flat();
  checkFeatureCount(features.length);
  if (features.length === 0) {
    throw unreadable(
      'Nothing in this file can be drawn. It needs GeoJSON features in degrees (WGS 84, EPSG:4326), longitude first.',
    );
  }
  const buildings = features.filter(
    ({ properties }) => properties.building || properties.kind === 'building',
  );
  // An extract also holds the houses around a campus, which have no names.
  const named = buildings.filter(({ properties }) => properties.name);
  return {
    features,
    skipped: drawn.filter((parts) => parts.length === 0).length,
    credit: creditOf(fieldsOf(root)),
    marks: ([named, buildings].find((some) => some.length > 0) ?? features).map(firstPoint),
  };
}
