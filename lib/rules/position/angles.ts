export type Axis = 'lat' | 'lon';

/** One half of a pair of coordinates. */
export interface Angle {
  degrees: number;
  /** Known when a label or a hemisphere says so. */
  axis?: Axis;
  /** How many of degrees, minutes and seconds were written. */
  parts: number;
  /** Whether symbols or letters say what the numbers are. */
  marked: boolean;
}

const SPELLINGS: [RegExp, string][] = [
  [/\p{Cf}/gu, ''],
  [/[−–—‒‐‑﹣]/g, '-'],
  [/[º˚⁰ᵒ*]|(?<![a-z])deg(rees?)?(?![a-z])\.?/gi, '°'],
  [/[′’‘´`ʹʼ]|(?<![a-z])min(utes?|s)?(?![a-z])\.?/gi, "'"],
  [/[″”“ʺ]|''|(?<![a-z])sec(onds?|s)?(?![a-z])\.?/gi, '"'],
  [/(n)orth|(s)outh|(e)ast|(w)est/gi, '$1$2$3$4'],
  [/(\d) ?d ?(\d+) ?m ?([\d.,]+) ?s/gi, `$1°$2'$3"`],
  [/(\d) ?d ?([\d.,]+) ?m/gi, `$1°$2'`],
  // As pilots and surveyors write them: 40-21-07N and 402107N.
  [/(\d+)-(\d\d?)-([\d.]+ ?[NSEW])/gi, '$1 $2 $3'],
  [/(?<![\d.,])(\d{2,3})(\d\d)(\d\d(?:\.\d+)?[NSEW])/gi, '$1 $2 $3'],
];

/** Brings the many look-alikes of signs, symbols and compass points to one spelling. */
export function normalizeAngles(text: string): string {
  return SPELLINGS.reduce((result, [pattern, plain]) => result.replace(pattern, plain), text)
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .trim()
    .toUpperCase();
}

/** Commas between digits are decimal marks, unless the text has decimal points. */
export function withDecimalPoints(text: string): string {
  return /\.\d/.test(text) ? text : text.replace(/(\d+),(\d+)/g, '$1.$2');
}

const NUMBER = String.raw`(?:\d+\.?\d*|\.\d+)(?![\d.])`;
const ANGLE = new RegExp(
  String.raw`^(?:"?(?<label>LAT(?:ITUDE)?|LO?NG?(?:ITUDE)?|[XY](?= ?[:=]))[". :=]*)?(?<before>[NSEW])?:? ?(?<sign>[+-])?` +
    String.raw`(?<degrees>${NUMBER}(?:E[+-]\d\d?)?)(?: ?°)?` +
    String.raw`(?:(?:(?<=°),)?[ :]?(?<minutes>${NUMBER})(?: ?')?` +
    String.raw`(?:(?:(?<='),)?[ :]?(?<seconds>${NUMBER})(?: ?")?)?)? ?(?<after>[NSEW])?$`,
);

/** Reads normalized text that is exactly one angle. Anything left over or contradictory gives nothing. */
export function readAngle(text: string): Angle | undefined {
  const { label, before, sign, degrees, minutes, seconds, after } = ANGLE.exec(text)?.groups ?? {};
  if (!degrees || (before && after)) return undefined;

  const parts = [degrees, minutes, seconds].filter((part) => part !== undefined).map(Number);
  if (parts.slice(0, -1).some((part) => !Number.isInteger(part))) return undefined;
  // Rounding leaves some programs writing 60 seconds.
  if (Number(minutes) >= 60 || Number(seconds) > 60) return undefined;

  const hemisphere = before ?? after;
  const belowZero = hemisphere === 'S' || hemisphere === 'W';
  if (hemisphere && sign && belowZero !== (sign === '-')) return undefined;

  const byLabel = label ? (/^(LAT|Y)/.test(label) ? 'lat' : 'lon') : undefined;
  const byHemisphere = hemisphere ? ('NS'.includes(hemisphere) ? 'lat' : 'lon') : undefined;
  if (byLabel && byHemisphere && byLabel !== byHemisphere) return undefined;

  const size = parts.reduce((sum, part, index) => sum + part / 60 ** index, 0);
  const axis = byLabel ?? byHemisphere;
  return {
    degrees: (belowZero || sign === '-') && size > 0 ? -size : size,
    axis,
    parts: parts.length,
    marked: axis !== undefined || text.includes('°'),
  };
}
