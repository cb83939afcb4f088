import { normalizeAngles, readAngle, withDecimalPoints } from '@/lib/rules/angles';
import { parseCoordinates } from '@/lib/rules/coordinates';
import type { PlaceField } from './place-fields';
import { isWkt } from './read-wkt';
import { type Columns, sampleColumn, type Table, type TableSpec } from './table';

/** Three decimals or a degree sign: what tells a coordinate from a price, a count or a room number. */
const PRECISE = /\d[.,]\d{3}|[°º]/;

function isPosition(cell: string): boolean {
  if (isWkt(cell)) return true;
  if (!PRECISE.test(cell) && !/[+NS]|\.\d.*\.\d/.test(cell)) return false;
  const parsed = parseCoordinates(cell);
  return 'lat' in parsed || parsed.swapped !== undefined;
}

function isDegrees(cell: string): boolean {
  const angle = cell.length < 40 && PRECISE.test(cell) && readAngle(withDecimalPoints(normalizeAngles(cell)));
  return angle ? Math.abs(angle.degrees) <= 180 : false;
}

const words = (...alternatives: string[]): RegExp => new RegExp(`^(${alternatives.join('|')})$`);
const containing = (...alternatives: string[]): RegExp => new RegExp(`(^| )(${alternatives.join('|')})( |$)`);

const LATITUDE = 'lat|lat+it+ude|latitud|latitudine|breite|breitengrad|breedte|breedtegraad|широта|纬度|緯度';
const LONGITUDE =
  'lon|lng|longt?it+ude|longitud|longitudine|laengengrad|langengrad|lengtegraad|долгота|经度|経度';
const PLACE =
  'location|place|building|bldg|site|landmark|spot|poi|point|waypoint|stop|station|facility|venue';
const hasLetters = (cell: string): boolean => /\p{L}/u.test(cell);

export const PLACE_TABLE: TableSpec<PlaceField> = {
  fields: {
    coordinates: {
      headers: [
        /coord|koord|wkt|geom|geo ?point|lat.*(lon|lng)|(lon|lng).*lat/,
        containing('gps|position|location|point|shape|geo|geolocation|plus code|maps?'),
      ],
      fits: isPosition,
    },
    lat: {
      headers: [
        words(LATITUDE),
        containing(LATITUDE),
        /latitude|^(geo|gps)lat$/,
        words('(\\w+ )?y( ?coord\\w*)?'),
      ],
    },
    lon: {
      headers: [
        words(LONGITUDE, 'long|lange|laenge|lengte'),
        containing(LONGITUDE),
        /longitude|^(geo|gps)(lon|lng|long)$|^(?!.*\b(name|desc\w*|text|title)\b).*\blong\b/,
        words('(\\w+ )?x( ?coord\\w*)?'),
      ],
    },
    name: {
      headers: [
        words('name', `(${PLACE}|full|display|long) ?name`),
        words('title|nom|nombre|nome|naam|navn|namn|titel|titre|titulo|bezeichnung|название|名称|名前'),
        /^name |^(?!.*\b(file|user|first|last|street|short|icon|layer|city|county)\b).*name$/,
        words('label', PLACE, 'ort|lieu|lugar'),
      ],
    },
    radiusM: { headers: [/^(radius|radio|rayon)( ?(in )?(m|meters|metres|ft|feet))?$/] },
    clue: { headers: [words('(stock )?clue( text)?'), words('riddle|hint|hinweis|pista|indice')] },
    story: {
      headers: [
        words('story|history'),
        words('desc|descr|description|beschreibung|descripcion|about|notes?'),
      ],
      fits: hasLetters,
    },
    accessNote: { headers: [words('access ?notes?|accessibility( notes?)?')] },
    stepFree: { headers: [words('step ?free|wheelchair( accessible)?|accessible|barrierefrei')] },
    unlisted: { headers: [words('unlisted|hidden')] },
  },
  isEntry: (cells) => cells.filter(isDegrees).length >= 2 || cells.some(isPosition),
};

/** Goes by the cells themselves for the name and the position, where no header gave them away. */
export function completeColumns(
  { headers, rows, columns: guessed }: Table<PlaceField>,
  needsPosition: boolean,
): { columns: Columns<PlaceField>; notes: string[] } {
  const columns = { ...guessed };
  const notes: string[] = [];
  const freeColumns = (test: (cell: string) => boolean): number[] =>
    [...headers.keys()].filter((column) => {
      const sample = Object.values(columns).includes(column) ? [] : sampleColumn(rows, column);
      return sample.filter(test).length > sample.length / 2;
    });

  if (needsPosition && (columns.lat === undefined || columns.lon === undefined)) {
    const degrees = freeColumns(isDegrees);
    const missing = (['lat', 'lon'] as const).filter((axis) => columns[axis] === undefined);
    columns.coordinates ??= freeColumns(isPosition)[0];
    if (columns.coordinates === undefined && degrees.length === missing.length) {
      missing.forEach((axis, index) => (columns[axis] = degrees[index]));
      const [lat, lon] = [columns.lat, columns.lon].map((column = 0) => column + 1);
      notes.push(
        `The headers do not say, so column ${lat} was taken as the latitude and ${lon} as the longitude.`,
      );
    }
  }

  const variety = (column: number): number => new Set(sampleColumn(rows, column)).size;
  columns.name ??= freeColumns((cell) => hasLetters(cell) && !/\/|^\S*\d\S*$/.test(cell)).sort(
    (a, b) => variety(b) - variety(a),
  )[0];
  if (columns.name === undefined) [columns.name, columns.story] = [columns.story, undefined];
  return { columns, notes };
}
