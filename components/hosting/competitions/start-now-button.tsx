import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import type { ButtonLook } from '@/components/ui/button';

export function StartNowButton({
  competitionId,
  ...look
}: ButtonLook & { competitionId: string }): ReactNode {
  return (
    <ActionButton
      path={`/competitions/${competitionId}/start`}
      goTo={`/competitions/${competitionId}/control`}
      confirm={{
        title: 'Start now?',
        body: 'Play begins at once, and the competition keeps its length. If you invited teams, those that have not answered are left out.',
        action: 'Start the hunt',
        harmless: true,
      }}
      {...look}
    >
      <Play /> Start now
    </ActionButton>
  );
}
