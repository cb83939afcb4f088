import type { ReactNode } from 'react';

// The scene keeps its daylight colours in dark mode; only the pins and the flag follow the theme.
const PAINT = {
  lawn: '#8fcf8a',
  bank: '#4f9d68',
  leaf: '#2f8558',
  brick: '#d9694a',
  shade: '#b34f38',
  stone: '#fff3da',
  slate: '#273449',
  water: '#7cc8ee',
};

const TREES = [
  [52, 262, 1],
  [84, 240, 0.8],
  [352, 218, 0.8],
  [510, 272, 0.9],
  [238, 378, 0.75],
  [484, 318, 0.7],
] as const;

function Windows({ x, y, count }: { x: number; y: number; count: number }): ReactNode {
  const arches = Array.from(
    { length: count },
    (_, index) => `M${x + index * 20} ${y}v-13a5 5 0 0 1 10 0v13z`,
  );
  return <path d={arches.join('')} fill={PAINT.stone} />;
}

function Pin({
  x,
  y,
  scale = 1,
  children,
}: {
  x: number;
  y: number;
  scale?: number;
  children: ReactNode;
}): ReactNode {
  return (
    <g transform={`translate(${x} ${y}) scale(${scale})`}>
      <ellipse rx="12" ry="4.5" fill={PAINT.slate} opacity="0.25" />
      {children}
    </g>
  );
}

const PIN = 'M0 0C-6-8-20-19-20-33a20 20 0 0 1 40 0C20-19 6-8 0 0Z';

export function CampusScene({ className }: { className?: string }): ReactNode {
  return (
    <svg
      aria-hidden
      viewBox="0 30 560 410"
      strokeLinecap="round"
      strokeLinejoin="round"
      className={className}
    >
      <path d="M70 104h70m-50-18h28M430 78h76m-48 18h64" stroke="#fff" strokeWidth="18" opacity="0.14" />
      <ellipse cx="280" cy="320" rx="268" ry="112" fill={PAINT.bank} />
      <ellipse cx="280" cy="300" rx="268" ry="112" fill={PAINT.lawn} />
      <path d="M300 372c-14-22 22-34 56-32s74-10 80 8-34 34-72 38-56-2-64-14Z" fill={PAINT.water} />
      <path d="M326 366h20m38-10h22" stroke="#fff" strokeWidth="3" />

      <g>
        <path d="M112 180h216v72H112z" fill={PAINT.brick} />
        <path d="m104 182 18-30h196l18 30z" fill={PAINT.slate} />
        <Windows x={124} y={210} count={10} />
        <Windows x={124} y={240} count={10} />
        <path d="M190 112h60v146h-60z" fill={PAINT.shade} />
        <path d="M220 62V38" stroke={PAINT.stone} strokeWidth="3" />
        <path d="m222 36 26 8-26 8z" className="fill-accent" />
        <path d="m184 112 36-54 36 54z" fill={PAINT.slate} stroke={PAINT.stone} strokeWidth="3" />
        <circle cx="220" cy="144" r="18" fill={PAINT.stone} />
        <path d="M220 133v11l8 5" fill="none" stroke={PAINT.slate} strokeWidth="3.5" />
        <Windows x={205} y={198} count={2} />
        <path d="M206 258v-28a14 14 0 0 1 28 0v28z" fill={PAINT.slate} />
      </g>

      <g>
        <path d="M396 184a34 34 0 0 1 68 0z" fill={PAINT.water} />
        <path d="M382 200h96v54h-96z" fill={PAINT.shade} />
        <path d="m374 204 56-32 56 32zM374 250h112v10H374z" fill={PAINT.stone} />
        <path d="M388 206v44m21-44v44m21-44v44m21-44v44m21-44v44" stroke={PAINT.stone} strokeWidth="9" />
      </g>

      {TREES.map(([x, y, scale]) => (
        <g key={x} transform={`translate(${x} ${y}) scale(${scale})`}>
          <circle cy="-30" r="22" fill={PAINT.leaf} />
          <path d="M0 10v-38m0 16 9-9" stroke={PAINT.slate} strokeWidth="4" />
        </g>
      ))}

      <path
        d="M104 330c36 34 84 26 104-2s30-26 64-16 60 8 84-2 44-2 66-14"
        fill="none"
        stroke="#fff"
        strokeWidth="7"
        strokeDasharray="0 15"
      />
      {[
        [104, 328],
        [232, 308],
      ].map(([x = 0, y = 0]) => (
        <Pin key={x} x={x} y={y}>
          <path d={PIN} className="fill-hero" stroke="#fff" strokeWidth="3.5" />
          <path d="m-8-33 6 6 11-12" fill="none" stroke="#fff" strokeWidth="4.5" />
        </Pin>
      ))}
      <circle cx="324" cy="318" r="21" fill="#1a6ff0" opacity="0.25" />
      <circle cx="324" cy="318" r="9" fill="#1a6ff0" stroke="#fff" strokeWidth="4" />
      <Pin x={428} y={298} scale={1.45}>
        <g className="animate-bob [animation-iteration-count:2]">
          <path d={PIN} className="fill-accent" stroke={PAINT.slate} strokeWidth="2.5" />
          <path
            d="M-6-38c0-9 13-9 13-1 0 5-7 5-7 10m0 7v.1"
            fill="none"
            stroke={PAINT.slate}
            strokeWidth="4"
          />
        </g>
      </Pin>
    </svg>
  );
}
