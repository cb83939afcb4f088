import { CloudOff, CloudUpload, Pause } from 'lucide-react';
import type { ReactNode } from 'react';
import { useOutbox } from '@/lib/client/outbox';
import { usePlay } from './play-context';

function Banner({
  icon,
  title,
  children,
}: {
  icon: ReactNode;
  title: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="animate-pop bg-ink text-canvas shadow-float flex items-center gap-3 rounded-2xl px-4 py-2">
      {icon}
      <p className="text-sm">
        <b>{title}</b> {children}
      </p>
    </div>
  );
}

/** What holds for the whole screen: a pause, no signal, and what is waiting for one. */
export function StatusBanners(): ReactNode {
  const { run, connection, refusal } = usePlay();
  const [first, ...others] = useOutbox();
  return (
    <div aria-live="polite" className="flex flex-col gap-2 empty:absolute">
      {run.competition.phase === 'paused' && (
        <Banner icon={<Pause />} title="The hosts have paused the hunt.">
          Every clock has stopped.
        </Banner>
      )}
      {first ? (
        <Banner icon={<CloudUpload />} title="Waiting to be sent:">
          {first.label}
          {others.length > 0 && ` and ${others.length} more`}. Keep this page open.
        </Banner>
      ) : (
        connection === 'offline' &&
        !refusal && (
          <Banner icon={<CloudOff />} title="No signal.">
            You can still check in; it is sent later.
          </Banner>
        )
      )}
    </div>
  );
}
