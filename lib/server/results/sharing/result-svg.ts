import { formatCount, formatNumber, formatTime } from '@/lib/rules/format';
import { APP_MARK } from '@/lib/rules/school/app-mark';
import { type Palette, themeOf } from '@/lib/rules/school/theme';
import { placeOf } from '@/lib/rules/play/scores/medals';
import { featOf, SHARE_PICTURE } from '@/lib/rules/play/scores/shared-result';
import type { SharedResultView } from '@/lib/schemas/results/results';
import type { Settings } from '@/lib/schemas/school/school';
import { wordsFor } from '@/lib/rules/play/contest';
import { drawable, drawHeadline, drawLine } from './lettering';

export const LOGO_BOX = { left: 72, top: 64, side: 56 };

const WHITE = '#ffffff';
const MEDALS = ['#ffc83d', '#cdd3dc', '#e3a16e'];
const COLUMN = { x: 64, maxWidth: 680 };
const MEDAL = { x: 965, y: 290 };

/** Users' text reaches it only as outlines, so there is nothing to escape. It shows no place and no player. */
export function resultSvg(
  result: SharedResultView,
  school: Settings,
  { hasLogo }: { hasLogo: boolean },
): string {
  const palette = themeOf(school).light;
  const { hero, accent } = palette;
  const { width, height } = SHARE_PICTURE;
  const date = formatTime(result.startsAt, school.timeZone, 'date');
  const rings = [215, 275, 345, 425, 515, 615].map(
    (r) => `<circle cx="${MEDAL.x}" cy="${MEDAL.y}" r="${r}"/>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <rect width="${width}" height="${height}" fill="${hero}"/>
    <g fill="none" stroke="${WHITE}" stroke-opacity=".08" stroke-width="2">${rings.join('')}</g>
    <rect y="${height - 14}" width="${width}" height="14" fill="${accent}"/>
    <rect x="64" y="56" width="72" height="72" rx="18" fill="${hasLogo ? WHITE : accent}"/>
    ${hasLogo ? '' : `<path d="${APP_MARK}" transform="translate(76 68)" fill="${hero}" fill-rule="evenodd"/>`}
    ${drawLine(drawable(school.name) ?? 'Campus Hunt', { x: 156, y: 88, size: 32, maxWidth: 620, fill: WHITE })}
    ${drawLine(result.isFinal ? date : `${date} · Provisional`, { x: 156, y: 122, size: 24, maxWidth: 620, fill: accent })}
    ${drawLine(drawable(result.competitionName) ?? 'Scavenger hunt', { ...COLUMN, y: 218, size: 38, fill: accent })}
    ${drawHeadline(drawable(result.teamName) ?? (result.individual ? 'My result' : 'Our team'), { ...COLUMN, y: 350, size: 108, fill: WHITE })}
    ${figure(64, result.score, result.score === 1 ? 'point' : 'points', palette)}
    ${figure(334, featOf(result).count, featOf(result).words, palette)}
    ${medal(result, palette)}
  </svg>`;
}

function figure(x: number, value: number, label: string, { accent }: Palette): string {
  const centre = { x: x + 125, maxWidth: 220, centred: true };
  return `<rect x="${x}" y="452" width="250" height="124" rx="24" fill="#000000" fill-opacity=".28"/>
    ${drawLine(formatNumber(value), { ...centre, y: 521, size: 62, fill: WHITE })}
    ${drawLine(label, { ...centre, y: 555, size: 24, fill: accent })}`;
}

function medal(result: SharedResultView, { accent, onAccent }: Palette): string {
  const { rank, teams, score } = result;
  const place = placeOf(result);
  const [headline, words] = place
    ? [place, `of ${formatCount(teams, wordsFor(result).entrant)}`]
    : [formatNumber(featOf(result).count), featOf(result).words];
  const { x, y } = MEDAL;
  const face = (score > 0 && MEDALS[rank - 1]) || WHITE;
  const centre = { x, maxWidth: 230, centred: true, fill: onAccent };
  const ribbon = (turn: number): string =>
    `<path d="M-48 0h96v290l-48-36-48 36z" transform="translate(${x} ${y}) rotate(${turn})" fill="${accent}"/>`;
  return `${ribbon(20)}${ribbon(-20)}
    <circle cx="${x}" cy="${y + 10}" r="168" fill="#000000" fill-opacity=".3"/>
    <circle cx="${x}" cy="${y}" r="165" fill="${face}"/>
    <circle cx="${x}" cy="${y}" r="145" fill="none" stroke="${onAccent}" stroke-width="5" stroke-linecap="round" stroke-dasharray="0.1 14.8"/>
    ${drawLine(headline, { ...centre, y: y + 24, size: 128 })}
    ${drawLine(words, { ...centre, maxWidth: 190, y: y + 76, size: 30 })}`;
}
