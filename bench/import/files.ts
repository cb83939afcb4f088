import { strToU8, zipSync } from 'fflate';
import { offsetPoint } from '@/lib/rules/position/geo';

const MB = 1024 * 1024;

/** Places 20 m apart, a hundred to a row. */
export function placesCsv(count: number): Buffer {
  const rows = Array.from({ length: count }, (_, index) => {
    const { lat, lon } = offsetPoint(
      { lat: 40.35, lon: -94.89 },
      20 * (index % 100),
      20 * Math.floor(index / 100),
    );
    return `Place ${index},${lat.toFixed(6)},${lon.toFixed(6)},"Look for marker ${index}, by the path."\n`;
  });
  return Buffer.from(`name,latitude,longitude,clue\n${rows.join('')}`);
}

const filled = (piece: string, megabytes: number): string =>
  piece.repeat(Math.floor((megabytes * MB) / piece.length));

function zip(parts: Record<string, string>): Buffer {
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)]))),
  );
}

const workbook = (rows: string): Buffer =>
  zip({
    'xl/workbook.xml': '<workbook/>',
    'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
  });

function understated(archive: Buffer): Buffer {
  const sizeInDirectory = archive.lastIndexOf('PK\x01\x02') + 24;
  archive.writeUInt32LE(1000, sizeInDirectory);
  return archive;
}

const PLACEMARK = '<Placemark><name>A</name><Point><coordinates>-94.8,40.3</coordinates></Point></Placemark>';
const FEATURE =
  '{"type":"Feature","properties":{"name":"A"},"geometry":{"type":"Point","coordinates":[-94.8,40.3]}},';

/** Each is past one of the limits. */
export const TOO_LARGE: Record<string, () => Buffer> = {
  'CSV of 21 MB': () => Buffer.from(filled('A,40.351,-94.881\n', 21)),
  'CSV of 20,001 rows': () => placesCsv(20_001),
  'CSV of 19 MB, a million rows': () => Buffer.from(filled('A,40.351,-94.881\n', 19)),
  'GeoJSON of 19 MB, 200,000 features': () => Buffer.from(`{"features":[${filled(FEATURE, 19)}{}]}`),
  'KMZ that unpacks to 300 MB': () => zip({ 'doc.kml': filled(' ', 300) }),
  'The same, claiming 1 KB': () => understated(zip({ 'doc.kml': filled(' ', 300) })),
  'KMZ that unpacks to 99 MB, a million places': () =>
    zip({ 'doc.kml': `<kml><name>Zoë’s</name>${filled(PLACEMARK, 99)}</kml>` }),
  'XLSX that unpacks to 99 MB, 3 million rows': () =>
    workbook(`<row><c><v>’</v></c></row>${filled('<row><c><v>40.351</v></c></row>', 99)}`),
  'XLSX with a value in its very last cell': () =>
    workbook('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'),
};
