import type { ReactNode } from 'react';

/** The whole of a page that could not be shown. */
export function DeadEnd({
  title,
  actions,
  children,
}: {
  title: string;
  actions: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="mx-auto flex max-w-md flex-col items-center gap-3 py-10 text-center sm:py-20">
      <svg
        aria-hidden
        viewBox="0 0 260 150"
        fill="none"
        strokeLinecap="round"
        strokeLinejoin="round"
        className="mb-2 w-64"
      >
        <path
          d="M8 132c40 10 70-4 62-26s-42-10-30 8 50 22 84 20"
          strokeWidth="4"
          strokeDasharray="0 10"
          className="stroke-line-strong"
        />
        <ellipse cx="166" cy="136" rx="34" ry="6" className="fill-line" />
        <path d="M166 134V14" strokeWidth="8" className="stroke-ink" />
        <path d="m128 30 78-8 20 14-17 18-78 8Z" strokeWidth="6" className="fill-brand stroke-brand" />
        <path d="m200 78-74-6-18 13 16 16 74 6Z" strokeWidth="6" className="fill-accent stroke-accent" />
        <path d="m148 44 48-5" strokeWidth="5" strokeDasharray="20 10" className="stroke-on-brand" />
        <path d="M150 84c1-8 14-7 13 1-1 4-6 4-7 8m0 7v.1" strokeWidth="4" className="stroke-on-accent" />
      </svg>
      <h1 className="text-3xl font-extrabold">{title}</h1>
      <p className="text-muted text-lg text-balance">{children}</p>
      <div className="mt-3 flex flex-wrap justify-center gap-3">{actions}</div>
    </div>
  );
}

/** A plain link in a button's look. Every page loads the dead ends ahead of need, so they bring no script of the kit's. */
export function WayOut({
  href,
  variant,
  children,
}: {
  href: string;
  variant: 'primary' | 'secondary';
  children: ReactNode;
}): ReactNode {
  return (
    <a href={href} className="button" data-variant={variant}>
      {children}
    </a>
  );
}
