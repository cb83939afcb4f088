'use client';

import { GraduationCap } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { signInAtCampus } from '@/lib/client/session';
import { useAction } from '@/lib/client/use-action';

export function CampusSignIn({ name, next }: { name: string; next: string }): ReactNode {
  const { run, busy } = useAction();
  return (
    <>
      <Button variant="accent" size="lg" busy={busy} onClick={() => run(() => signInAtCampus(next))}>
        <GraduationCap /> Continue with {name}
      </Button>
      <p className="text-muted flex items-center gap-3 text-sm font-semibold before:grow before:border-t after:grow after:border-t">
        or by email
      </p>
    </>
  );
}
