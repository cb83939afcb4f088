import { Lightbulb, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { TextArea } from '@/components/ui/fields';
import { LIMITS } from '@/lib/rules/limits';

interface HintFieldsProps {
  name: string;
  hints: string[];
  onChange: (hints: string[]) => void;
}

export function HintFields({ name, hints, onChange }: HintFieldsProps): ReactNode {
  const [addedAt, setAddedAt] = useState<number>();

  function add(): void {
    setAddedAt(hints.length);
    onChange([...hints, '']);
  }

  return (
    <>
      {hints.map((hint, index) => (
        <div key={index} className="flex items-start gap-1">
          <TextArea
            name={`${name}.${index}`}
            label={`Hint ${index + 1}`}
            hint={index === 0 && 'Each hint that a team takes costs it a fifth of the stop.'}
            className="flex-1"
            rows={2}
            autoFocus={index === addedAt}
            value={hint}
            onChange={({ target }) =>
              onChange(hints.map((other, at) => (at === index ? target.value : other)))
            }
          />
          <Button
            variant="ghost"
            size="icon"
            className="mt-8"
            aria-label={`Remove hint ${index + 1}`}
            onClick={() => onChange(hints.filter((_, at) => at !== index))}
          >
            <X />
          </Button>
        </div>
      ))}
      {hints.length < LIMITS.hintsPerStop && (
        <Button variant="secondary" size="sm" className="self-start" onClick={add}>
          <Lightbulb /> Add a hint
        </Button>
      )}
    </>
  );
}
