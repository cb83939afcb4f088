import { Footprints } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { walkTo } from '@/lib/client/position-walk';
import type { StopView } from '@/lib/schemas/play';
import { usePlay } from './play-context';

/** In the demo only: how to play from a desk. */
export function DemoWalk({ stop }: { stop: StopView }): ReactNode {
  const { position } = usePlay();
  const goal = stop.target ?? stop.area;
  return (
    <div className="flex items-center justify-between gap-3 rounded-2xl border-2 border-dashed p-2 pl-3">
      <p className="text-sm">
        <b>Demo:</b> tap the map to walk there.
      </p>
      {goal && (
        <Button
          variant="accent"
          size="sm"
          className="shrink-0"
          onClick={() => walkTo(goal, position.reading)}
        >
          <Footprints /> Walk me there
        </Button>
      )}
    </div>
  );
}
