import clsx from 'clsx';
import { Footprints } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePlay } from '@/components/play/play-context';
import { Button } from '@/components/ui/button';
import { walkTo } from '@/lib/client/position-walk';

/** In the demo only: how to play from a desk. */
export function DemoWalk(): ReactNode {
  const { me, open: stop, found } = usePlay();
  if (found || !stop?.proofs.gps) return null;
  const goal = stop.target ?? stop.area;
  return (
    <div className="bg-ink text-canvas shadow-float pointer-events-auto flex min-h-11 items-center justify-between gap-2 rounded-2xl">
      <p className={clsx('pl-3.5 text-sm leading-tight', goal && 'cramped:sr-only')}>
        <b>Demo:</b> tap the map to walk.
      </p>
      {goal && (
        <Button
          variant="accent"
          size="sm"
          className="cramped:flex-1 shrink-0 rounded-2xl shadow-none"
          onClick={() => walkTo(goal, me)}
        >
          <Footprints /> {stop.target ? 'Walk me there' : 'Walk to the circle'}
        </Button>
      )}
    </div>
  );
}
