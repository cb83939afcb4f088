import clsx from 'clsx';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';

interface BannerProps {
  icon: ReactNode;
  title: string;
  /** For what costs points if it is missed. */
  urgent?: boolean;
  onDismiss?: () => void;
  children: ReactNode;
}

/** A message that stays for as long as it holds, or until it is dismissed. */
export function Banner({ icon, title, urgent, onDismiss, children }: BannerProps): ReactNode {
  return (
    <div
      className={clsx(
        'animate-pop cramped:[&>svg]:hidden shadow-float pointer-events-auto flex items-center gap-3 rounded-2xl px-4 py-2',
        urgent ? 'bg-surface border-danger [&>svg]:text-danger border-2' : 'bg-ink text-canvas',
      )}
    >
      {icon}
      <p className="min-w-0 flex-1 text-sm wrap-anywhere">
        <b>{title}</b> {children}
      </p>
      {onDismiss && (
        <Button variant="ghost" size="icon" aria-label="Dismiss" className="-mr-3" onClick={onDismiss}>
          <X />
        </Button>
      )}
    </div>
  );
}
