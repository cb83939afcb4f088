import { unreadable } from '@/lib/files/file-problems';
import type { Point } from '@/lib/rules/position/geo';
import { tooLarge } from '@/lib/rules/refusal';
import { checkFeatureCount, type Feature } from './feature';
import { emptyShape, type Shape } from './shape';

type JsonObject = Record<string, unknown>;

/** Parsed, a list of empty objects takes twenty times its size. */
const MAX_CONTAINERS = 2_000_000;
/** These agree with a phone's GPS to a metre or two. */
const DEGREE_SYSTEMS = /CRS:?84|\b(4326|4979|4269|4258|4283|7844)$/i;

const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const asObject = (value: unknown): JsonObject => (isObject(value) ? value : {});

/** Also takes one feature a line, and a plain list of records. */
export function readGeoJson(text: string): Feature[] {
  const root = parseJson(text);
  const { crs, features, type, objects } = asObject(root);
  const system = asObject(asObject(crs).properties).name;
  if (typeof system === 'string' && !DEGREE_SYSTEMS.test(system)) {
    throw unreadable(
      `This file is in the grid ${system.slice(0, 60)}. Export it again in WGS 84 (EPSG:4326).`,
    );
  }
  const lists = Object.values(asObject(root)).filter((value) => isObject(asList(value)[0]));
  const single = typeof type === 'string' ? [root] : undefined;
  const entries = [root, features, single, lists.length === 1 && lists[0]].find((list) =>
    Array.isArray(list),
  );
  if (objects || !entries) throw unreadable('This JSON is not GeoJSON: it has no list of features.');

  checkFeatureCount(entries.length);
  return entries.map((entry) => toFeature(asObject(entry)));
}

/** Open-data portals put a geometry in a spreadsheet's cell. */
export function isGeoJsonGeometry(cell: string): boolean {
  return cell.startsWith('{') && cell.includes('"coordinates"');
}

export function readGeometry(cell: string): Shape {
  try {
    return shapeOf(asObject(JSON.parse(cell)));
  } catch {
    return emptyShape();
  }
}

export function parseJson(text: string): unknown {
  let containers = 0;
  const opening = /[[{]/g;
  while (opening.test(text)) {
    if (++containers > MAX_CONTAINERS)
      throw tooLarge('This file has more than 2 million parts. Simplify or split it.');
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    try {
      return JSON.parse(`[${text.trim().replace(/\}\s*\n\s*\{/g, '},{')}]`);
    } catch {
      throw unreadable(`This JSON is damaged or cut short: ${error instanceof Error ? error.message : ''}`);
    }
  }
}

function toFeature(entry: JsonObject): Feature {
  const isFeature = 'geometry' in entry || entry.type === 'Feature';
  const isGeometry = typeof entry.type === 'string' && ('coordinates' in entry || 'geometries' in entry);
  if (!isFeature && !isGeometry) return { properties: flatten(entry) };

  // ArcGIS's own JSON has attributes, and points made of x and y.
  const properties = flatten(asObject(entry.properties ?? entry.attributes));
  return { properties, shape: shapeOf(asObject(isFeature ? entry.geometry : entry)) };
}

function shapeOf(geometry: JsonObject): Shape {
  const shape = emptyShape();
  if ('x' in geometry) shape.points.push(toPoint([geometry.x, geometry.y]));
  for (const part of [geometry, ...asList(geometry.geometries)]) addGeometry(shape, asObject(part));
  return shape;
}

function addGeometry(shape: Shape, { type, coordinates }: JsonObject): void {
  const kind = typeof type === 'string' ? type.toLowerCase() : '';
  for (const part of kind.startsWith('multi') ? asList(coordinates) : [coordinates]) {
    if (asList(part).length === 0) continue;
    if (kind.endsWith('point')) shape.points.push(toPoint(part));
    if (kind.endsWith('polygon')) shape.outlines.push(asList(part).map((ring) => asList(ring).map(toPoint)));
    if (kind.endsWith('linestring')) shape.hasLines = true;
  }
}

function toPoint(position: unknown): Point {
  const [lon = NaN, lat = NaN] = asList(position).map((value) =>
    typeof value === 'number' || (typeof value === 'string' && value.trim() !== '') ? Number(value) : NaN,
  );
  return { lat, lon };
}

/** An object inside, such as `location` or OpenStreetMap's `tags`, lends its own properties. */
function flatten(properties: JsonObject): Map<string, string> {
  const inner = Object.values(properties).flatMap((value) => Object.entries(asObject(value)));
  return new Map(
    [...inner, ...Object.entries(properties)]

      .filter(([, value]) => typeof value !== 'object')
      .map(([key, value]) => [key, String(value).trim()]),
  );
}
