'use client';

import { Menu } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';

/** Its children are links, and following one closes it. */
export function MoreMenu({ children }: { children: ReactNode }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        variant="ghost"
        size="icon"
        aria-label="More"
        aria-haspopup="dialog"
        className="text-lg"
        onClick={() => setOpen(true)}
      >
        <Menu />
      </Button>
      <Dialog open={open} onClose={() => setOpen(false)} title="More">
        <div className="grid grid-cols-2 gap-3" onClick={() => setOpen(false)}>
          {children}
        </div>
      </Dialog>
    </>
  );
}
