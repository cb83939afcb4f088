import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { LinkButton } from '@/components/ui/button';
import { HeroCard } from '@/components/ui/card';

export function FirstRunCall(): ReactNode {
  return (
    <HeroCard className="space-y-4">
      <h2 className="text-3xl font-extrabold">Set up your campus</h2>
      <p className="max-w-xl text-lg">A short guide leads from here to your first competition.</p>
      <LinkButton href="/admin/setup" variant="accent" size="lg">
        Open the guide <ArrowRight />
      </LinkButton>
    </HeroCard>
  );
}
