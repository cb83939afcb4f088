'use client';

import { Menu } from 'lucide-react';
import { usePathname } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { isInSection } from './sections';

/** Its children are links to `hrefs`, and following one closes it. */
export function MoreMenu({ hrefs, children }: { hrefs: string[]; children: ReactNode }): ReactNode {
  const [open, setOpen] = useState(false);
  const pathname = usePathname();
  return (
    <>
      <Button
        variant="ghost"
        size="icon"
        aria-label="More"
        aria-haspopup="dialog"
        aria-current={hrefs.some((href) => isInSection(pathname, href)) || undefined}
        className="aria-[current]:bg-brand aria-[current]:text-on-brand rounded-full text-lg"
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
