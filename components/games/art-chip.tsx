import type { ReactNode } from 'react';

interface ChipProps {
  x: number;
  y: number;
  width?: number;
  height?: number;
  tilt?: number;
  className?: string;
  text: string;
}

/** A rounded piece with a word on it, centred on a point. The games' pictures are made of these. */
export function Chip({
  x,
  y,
  width = 26,
  height = width,
  tilt = 0,
  className = 'fill-white',
  text,
}: ChipProps): ReactNode {
  const box = { x: -width / 2, y: -height / 2, width, height, rx: 7 };
  return (
    <g transform={`translate(${x} ${y}) rotate(${tilt})`}>
      <rect {...box} y={box.y + 2.5} className="fill-black/25" />
      <rect {...box} className={className} />
      <text
        textAnchor="middle"
        dy="0.35em"
        fontSize={0.62 * Math.min(width, height)}
        fill="#171a3a"
        className="font-display font-extrabold"
      >
        {text}
      </text>
    </g>
  );
}
