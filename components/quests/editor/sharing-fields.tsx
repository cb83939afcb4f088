import { Lock, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { Card } from '@/components/ui/card';
import { Checkbox, TextField } from '@/components/ui/fields';
import { Section } from '@/components/ui/page';
import { RadioCards } from '@/components/ui/radio-cards';
import { Time } from '@/components/ui/time';
import type { DraftProps } from './quest-draft';

const VISIBILITY_OPTIONS = [
  {
    value: 'shared',
    label: 'Shared',
    icon: <Users />,
    hint: 'Anyone can host it, and so learn its answers.',
  },
  { value: 'private', label: 'Private', icon: <Lock />, hint: 'Only you, people you name, and admins.' },
] as const;

export function SharingFields({
  draft,
  onChange,
  privateUntil,
}: DraftProps & { privateUntil?: string }): ReactNode {
  return (
    <Section title="Who can host it">
      <Card className="flex flex-col gap-4">
        <RadioCards
          name="visibility"
          label="Who can host it"
          hideLabel
          options={VISIBILITY_OPTIONS}
          value={draft.visibility}
          onChange={(visibility) => onChange({ visibility })}
        />
        {privateUntil && draft.visibility === 'shared' && (
          <Checkbox
            name="keepPrivate"
            label="Keep it private while my competition lasts"
            hint={
              <>
                That is until <Time value={privateUntil} />.
              </>
            }
            checked={!draft.endPrivateUntil}
            onChange={({ target }) => onChange({ endPrivateUntil: !target.checked })}
          />
        )}
        {(draft.visibility === 'private' || privateUntil || draft.sharedWith) && (
          <TextField
            name="sharedWith"
            label="People who may host it too"
            hint="Their usernames, with commas between."
            autoComplete="off"
            autoCapitalize="none"
            spellCheck={false}
            value={draft.sharedWith}
            onChange={({ target }) => onChange({ sharedWith: target.value })}
          />
        )}
      </Card>
    </Section>
  );
}
