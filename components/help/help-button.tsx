import { CircleHelp } from 'lucide-react';
import type { ReactNode } from 'react';

/** For a page with no shell. It opens a tab of its own, so that a hunt or a walk goes on meanwhile. */
export function HelpButton({
  topic,
  variant = 'secondary',
}: {
  topic: string;
  variant?: 'secondary' | 'ghost';
}): ReactNode {
  return (
    <a
      href={`/help#${topic}`}
      target="_blank"
      aria-label="Help"
      className="button"
      data-variant={variant}
      data-size="icon"
    >
      <CircleHelp />
    </a>
  );
}
