import type { ReactNode } from 'react';

const DARK = '#171a3a';

export function GhostFigure({ className }: { className?: string }): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 40 40" className={className}>
      <path d="M8 19a12 12 0 0 1 24 0v16l-4-3-4 3-4-3-4 3-4-3-4 3z" fill="#f4f6ff" />
      <ellipse cx="15.5" cy="18" rx="2.2" ry="3" fill={DARK} />
      <ellipse cx="24.5" cy="18" rx="2.2" ry="3" fill={DARK} />
      <ellipse cx="20" cy="25" rx="2.4" ry="2" fill={DARK} />
    </svg>
  );
}

export function PlayerFigure({ className, scared }: { className?: string; scared?: boolean }): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 40 40" className={className}>
      <circle cx="20" cy="20" r="19" className="fill-gold/20" />
      <circle cx="20" cy="22" r="11" className="fill-gold" />
      <path d="M9 19a11 10 0 0 1 22 0zm16-3h9a1.5 1.5 0 0 1 0 3h-9z" fill="#ff6b6b" />
      <circle cx="16" cy="23" r="1.5" fill={DARK} />
      <circle cx="24" cy="23" r="1.5" fill={DARK} />
      <path
        d={scared ? 'M17 29q3-3 6 0' : 'M17 27q3 3 6 0'}
        fill="none"
        stroke={DARK}
        strokeWidth="1.5"
        strokeLinecap="round"
      />
    </svg>
  );
}

export function DoorFigure({ className }: { className?: string }): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 40 40" className={className}>
      <path d="M6 37V17a14 14 0 0 1 28 0v20z" fill="#62d996" opacity="0.3" />
      <path d="M10 35V17a10 10 0 0 1 20 0v18z" fill="#62d996" />
      <circle cx="25" cy="23" r="1.8" fill={DARK} />
    </svg>
  );
}
