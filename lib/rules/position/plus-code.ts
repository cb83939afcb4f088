import type { Point } from './geo';

const DIGITS = '23456789CFGHJMPQRVWX';
const FULL_PREFIX_LENGTH = 8;
const PLUS_CODE = new RegExp(
  `^([${DIGITS}]{4}|[${DIGITS}]{6}|[${DIGITS}]{8})\\+([${DIGITS}]{2,7})(?![A-Z\\d.])`,
  'i',
);

/** A short code leaves out its first digits, and so repeats across the globe. */
interface PlusCode {
  digits: string;
  omitted: number;
}

/** Finds an Open Location Code at the start of the text, where a town's name may follow it. */
export function findPlusCode(text: string): PlusCode | undefined {
  const [, prefix, suffix] = PLUS_CODE.exec(text) ?? [];
  if (!prefix || !suffix) return undefined;
  return { digits: (prefix + suffix).toUpperCase(), omitted: FULL_PREFIX_LENGTH - prefix.length };
}

/** The centre of the code's cell. For a short code, that of the repeat which is closest to `near`. */
export function decodePlusCode({ digits, omitted }: PlusCode, near?: Point): Point | undefined {
  const values = [...'2'.repeat(omitted), ...digits].map((digit) => DIGITS.indexOf(digit));
  let [lat, lon, height, width] = [-90, -180, 400, 400];
  values.forEach((value, index) => {
    if (index >= 10) {
      lat += Math.floor(value / 4) * (height /= 5);
      lon += (value % 4) * (width /= 4);
    } else if (index % 2 === 0) lat += value * (height /= 20);
    else lon += value * (width /= 20);
  });
  const centre = { lat: lat + height / 2, lon: lon + width / 2 };
  if (omitted === 0) return centre;
  if (!near) return undefined;

  const period = 400 / 20 ** (omitted / 2);
  const closest = (value: number, target: number): number =>
    value + Math.round((target - value) / period) * period;
  return { lat: closest(centre.lat, near.lat), lon: closest(centre.lon, near.lon) };
}
