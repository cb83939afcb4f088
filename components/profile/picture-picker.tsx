'use client';

import { Camera } from 'lucide-react';
import { type ChangeEvent, type ReactNode, useRef } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { Avatar } from '@/components/ui/avatar';
import { Button } from '@/components/ui/button';
import { api } from '@/lib/client/api';
import { useAction } from '@/lib/client/use-action';
import type { MeView } from '@/lib/schemas/accounts';

export function PicturePicker({ me }: { me: MeView }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const { run, busy } = useAction();

  async function upload({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const [file] = target.files ?? [];
    if (!file) return;
    await run(async () => {
      await api.upload('/me/picture', file, { method: 'PUT' });
      return { toast: 'Your picture is saved.', refresh: true };
    });
    // Or choosing the same file again would be no change.
    target.value = '';
  }

  return (
    <div className="flex items-center gap-4">
      <Avatar name={me.nickname} pictureId={me.pictureId} size="lg" />
      <div className="flex flex-wrap gap-2">
        <input ref={input} hidden type="file" accept="image/jpeg,image/png,image/webp" onChange={upload} />
        <Button variant="secondary" size="sm" busy={busy} onClick={() => input.current?.click()}>
          <Camera /> {me.pictureId ? 'Change picture' : 'Add a picture'}
        </Button>
        {me.pictureId && (
          <ActionButton variant="ghost" size="sm" method="delete" path="/me/picture">
            Remove
          </ActionButton>
        )}
      </div>
    </div>
  );
}
