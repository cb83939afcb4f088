import { unreadable } from '@/lib/files/file-problems';
import { openFile } from '@/lib/files/open-file';
import { tableIn } from '@/lib/files/tables/read-table';
import { guessColumns, rateHeader, type Table } from '@/lib/files/tables/table';
import type { Feature } from './feature';
import { completeColumns, PLACE_TABLE } from './place-columns';
import type { PlaceField } from './place-fields';
import { readGeoJson } from './read-geojson';
import { readGpx } from './read-gpx';
import { readKml } from './read-kml';
import type { PlaceRow } from './read-position';
import { joinSplitPairs, readTypedLines, refuseSideways } from './typed-lists';

export interface PlaceTable extends Table<PlaceField, PlaceRow> {
  /** Whether its rows are a map's features, which bring their own positions. */
  isMap: boolean;
  notes: string[];
}

/** OpenStreetMap's features have hundreds of rare tags between them. */
const MAX_PROPERTIES = 60;

/** Brings every kind of file to one shape: a map's features become rows, and their properties columns. */
export async function readPlaceTable(bytes: Uint8Array): Promise<PlaceTable> {
  const file = openFile(bytes);
  if (file.kind === 'json') return completed(featureTable(readGeoJson(file.text)));
  if (file.kind === 'xml') return completed(featureTable(readXml(file.text)));

  const read = await tableIn(file, PLACE_TABLE);
  refuseSideways(read);
  const table = completed({ ...joinSplitPairs(read), isMap: false });
  const { lat, lon, coordinates } = table.columns;
  const hasPositions = coordinates !== undefined || (lat !== undefined && lon !== undefined);
  const typed =
    file.kind === 'delimited' && (!hasPositions || table.headers.length === 1) && readTypedLines(file.text);
  return typed && typed.rows.some(({ cells }) => cells[0]) ? { ...typed, isMap: false, notes: [] } : table;
}

function completed(table: PlaceTable): PlaceTable {
  const { columns, notes } = completeColumns(table, !table.isMap);
  return { ...table, columns, notes: [...table.notes, ...notes] };
}

function readXml(xml: string): Feature[] {
  if (/<(\w+:)?gpx[\s>]/i.test(xml.slice(0, 10_000))) return readGpx(xml);
  if (/<(\w+:)?(kml|placemark)[\s>]/i.test(xml)) return readKml(xml);
  throw unreadable('This is a web page or XML that is neither KML nor GPX. Export the places again.');
}

function featureTable(features: Feature[]): PlaceTable {
  const counts = new Map<string, number>();
  for (const { properties } of features) {
    for (const key of properties.keys()) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const headers = [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, 20 * MAX_PROPERTIES)
    .map(([key]) => key)
    .filter((key, rank) => rank < MAX_PROPERTIES || rateHeader([key], PLACE_TABLE) > 0)
    .slice(0, 2 * MAX_PROPERTIES);
  const rows = features.map(({ properties, shape }, index) => ({
    row: index + 1,
    cells: headers.map((key) => properties.get(key) ?? ''),
    shape,
  }));

  const isMap = features.some(
    ({ shape }) => shape && (shape.hasLines || shape.points[0] || shape.outlines[0]),
  );
  const guessed = guessColumns(headers, rows, PLACE_TABLE);
  const { lat, lon, coordinates, ...besidesPosition } = guessed;
  return { headers, rows, columns: isMap ? besidesPosition : guessed, isMap, notes: [] };
}
