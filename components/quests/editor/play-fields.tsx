import { CircleDashed, MapPin, Thermometer } from 'lucide-react';
import type { ReactNode } from 'react';
import { GUIDANCE_WORDS } from '@/components/quests/quest-words';
import { Card } from '@/components/ui/card';
import { Checkbox, TextField } from '@/components/ui/fields';
import { Section } from '@/components/ui/page';
import { RadioCards } from '@/components/ui/radio-cards';
import { GUIDANCES } from '@/lib/rules/quests/quest';
import type { DraftProps } from './quest-draft';
import { RareFields } from './rare-fields';

const ICONS = { pin: <MapPin />, area: <CircleDashed />, riddle: <Thermometer /> };
const GUIDANCE_OPTIONS = GUIDANCES.map((value) => ({ value, icon: ICONS[value], ...GUIDANCE_WORDS[value] }));

export function PlayFields({ draft, onChange }: DraftProps): ReactNode {
  const hasRoute = draft.stops.length > 0;
  return (
    <Section title="How it is played">
      <Card className="flex flex-col gap-3">
        {hasRoute && (
          <>
            <RadioCards
              name="guidance"
              label="Guidance"
              options={GUIDANCE_OPTIONS}
              value={draft.guidance}
              onChange={(guidance) => onChange({ guidance })}
            />
            <Checkbox
              name="anyOrder"
              label="Any order"
              hint="Teams get every clue at once. Stops are not timed, so speed earns no bonus."
              checked={draft.anyOrder}
              onChange={({ target }) => onChange({ anyOrder: target.checked })}
            />
          </>
        )}
        <Checkbox
          name="selfPaced"
          label="Self-paced"
          hint={
            hasRoute
              ? 'There are no time limits and no speed bonus. Equal scores share a place.'
              : 'Equal scores share a place, whoever was faster.'
          }
          checked={draft.selfPaced}
          onChange={({ target }) => onChange({ selfPaced: target.checked })}
        />
        {hasRoute && !draft.anyOrder && (
          <Checkbox
            name="pinLastStop"
            label="Everyone finishes at the last stop"
            hint="Even when a hunt master starts teams at different stops."
            checked={draft.pinLastStop}
            onChange={({ target }) => onChange({ pinLastStop: target.checked })}
          />
        )}
        {hasRoute && !draft.selfPaced && (
          <TextField
            name="overallLimitSeconds"
            label="Overall limit in minutes"
            hint="Optional. It counts time with a clue open, and when it runs out the remaining stops are missed."
            className="mt-2"
            type="number"
            inputMode="decimal"
            step="any"
            value={draft.overallMinutes}
            onChange={({ target }) => onChange({ overallMinutes: target.value })}
          />
        )}
        <RareFields draft={draft} onChange={onChange} />
      </Card>
    </Section>
  );
}
