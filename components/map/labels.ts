import type { Figure } from './drawing';
import { type WorldPoint, worldSize } from './mercator';

export const LABEL_LINE_HEIGHT = 13;
const LETTER_WIDTH = 6.4;
const LONGEST_LINE = 16;
const MOST_LINES = 3;
const GAP = 8;
/** An outline narrower than this many pixels goes unnamed. */
const SMALLEST_NAMED = 26;
const POINTS_NAMED_FROM_ZOOM = 19;

export interface Label {
  at: WorldPoint;
  lines: string[];
  width: number;
  height: number;
}

function wrap(name: string): string[] {
  const lines =
    name.match(new RegExp(`\\S.{0,${LONGEST_LINE - 1}}(?=\\s|$)|\\S{1,${LONGEST_LINE}}`, 'gu')) ?? [];
  return lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES - 1), `${lines[MOST_LINES - 1]}…`] : lines;
}

function span({ min, max }: Figure): number {
  return Math.max(max[0] - min[0], max[1] - min[1]);
}

/** The names that fit at a zoom without touching, largest place first. Chosen once, so that tiles agree. */
export function labelsAt(figures: readonly Figure[], zoom: number): Label[] {
  const size = worldSize(zoom);
  const named = figures
    .filter((figure) => figure.name && figure.form !== 'line' && figure.kind !== 'land')
    .filter((figure) =>
      figure.form === 'point' ? zoom >= POINTS_NAMED_FROM_ZOOM : span(figure) * size >= SMALLEST_NAMED,
    )
    .sort((one, other) => span(other) - span(one));

  const labels: Label[] = [];
  for (const { name = '', min, max, namedBelow } of named) {
    const lines = wrap(name);
    const width = Math.max(0, ...lines.map((line) => line.length)) * LETTER_WIDTH;
    const height = lines.length * LABEL_LINE_HEIGHT;
    const y = namedBelow ? max[1] + (height + GAP) / 2 / size : (min[1] + max[1]) / 2;
    const at = [(min[0] + max[0]) / 2, y] as const;
    const touches = (other: Label): boolean =>
      Math.abs(other.at[0] - at[0]) * size < (other.width + width) / 2 + GAP &&
      Math.abs(other.at[1] - at[1]) * size < (other.height + height) / 2 + GAP;
    if (!labels.some(touches)) labels.push({ at, lines, width, height });
  }
  return labels;
}
