import type { ReactNode } from 'react';

/** A game's running numbers, by label, at the top right. Its children go on the left. */
export function Counters({
  values,
  children,
}: {
  values: Record<string, number | string>;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="flex items-center justify-between gap-3">
      <div className="text-muted min-w-0 text-sm font-semibold">{children}</div>
      <dl className="flex shrink-0 gap-1.5">
        {Object.entries(values).map(([label, value]) => (
          <div key={label} className="bg-sunken min-w-14 rounded-xl px-2.5 py-1 text-center">
            <dt className="text-muted text-xs font-bold">{label}</dt>
            <dd
              key={value}
              className="font-display animate-pop text-xl leading-6 font-extrabold tabular-nums"
            >
              {value}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
