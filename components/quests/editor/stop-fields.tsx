import type { ReactNode } from 'react';
import { ChallengeEditor } from './challenge-editor';
import { PROOF_WORDS } from '@/components/quests/quest-words';
import { Disclosure } from '@/components/ui/disclosure';
import { FieldError, useFieldError } from '@/components/ui/field';
import { SelectField, TextArea, TextField } from '@/components/ui/fields';
import { isTimed } from '@/lib/rules/play/pace';
import { byCode, type Proof, PROOFS } from '@/lib/rules/quests/quest';
import { MULTIPLIERS } from '@/lib/rules/play/scores/points';
import { HintFields } from './hint-fields';
import { PictureField } from './picture-field';
import type { QuestDraft, StopDraft } from './quest-draft';

interface StopFieldsProps {
  /** The API's path to the stop, such as `stops.0`. */
  name: string;
  stop: StopDraft;
  quest: QuestDraft;
  /** Its limit, unless one is typed. */
  fittedSeconds?: number;
  onChange: (change: Partial<StopDraft>) => void;
}

export function StopFields({ name, stop, quest, fittedSeconds = 0, onChange }: StopFieldsProps): ReactNode {
  const limitIsMarked = useFieldError(`${name}.timeLimitSeconds`) !== undefined;
  return (
    <>
      <FieldError name={`${name}.locationId`} />
      <TextArea
        name={`${name}.clue`}
        label="Clue"
        hint={!stop.clue && `Left empty, players get the stock clue: “${stop.location.clue}”`}
        value={stop.clue}
        onChange={({ target }) => onChange({ clue: target.value })}
      />
      <HintFields name={`${name}.hints`} hints={stop.hints} onChange={(hints) => onChange({ hints })} />
      <div className="flex flex-wrap gap-3 *:grow">
        <TextField
          name={`${name}.points`}
          label="Points"
          className="basis-[5rem]"
          type="number"
          inputMode="numeric"
          value={stop.points}
          onChange={({ target }) => onChange({ points: target.value })}
        />
        {(isTimed(quest) || limitIsMarked) && (
          <TextField
            name={`${name}.timeLimitSeconds`}
            label="Time limit in minutes"
            placeholder={String(fittedSeconds / 60)}
            hint={
              stop.minutes === '' &&
              `Left empty, it fits ${quest.guidance === 'pin' ? 'the walk' : 'the longest walk'}: ${fittedSeconds / 60} minutes.`
            }
            className="basis-44"
            type="number"
            inputMode="decimal"
            step="any"
            value={stop.minutes}
            onChange={({ target }) => onChange({ minutes: target.value })}
          />
        )}
      </div>
      <div className="flex flex-wrap gap-3 *:grow *:basis-48">
        <SelectField
          name={`${name}.proof`}
          label="Proved by"
          hint={
            stop.proof === 'station'
              ? 'They scan each team’s pass. The hosts give them a link.'
              : 'Indoors, where GPS is weak, use a code.'
          }
          value={stop.proof}
          onChange={({ target }) => onChange({ proof: target.value as Proof })}
        >
          {PROOFS.map((proof) => (
            <option key={proof} value={proof}>
              {PROOF_WORDS[proof]}
            </option>
          ))}
        </SelectField>
        {byCode(stop.proof) && (
          <TextField
            name={`${name}.word`}
            label="Word at the spot"
            hint="Optional. A word or year that can be read there works as a code. Ask for it in the clue."
            autoComplete="off"
            value={stop.word}
            onChange={({ target }) => onChange({ word: target.value })}
          />
        )}
      </div>
      <Disclosure summary={['Picture and room', stop.room].filter(Boolean).join(': ')}>
        <PictureField
          name={`${name}.cluePicture`}
          noun="picture"
          id={stop.cluePictureId}
          alt={stop.cluePictureAlt}
          onChange={({ id, alt }) => onChange({ cluePictureId: id, cluePictureAlt: alt })}
        />
        <TextField
          name={`${name}.room`}
          label="Floor or room"
          hint="Players see both with the clue."
          autoComplete="off"
          value={stop.room ?? ''}
          onChange={({ target }) => onChange({ room: target.value.trimStart() || undefined })}
        />
      </Disclosure>
      <ChallengeEditor
        name={`${name}.challenge`}
        value={stop.challenge}
        defaultPoints={(Number(stop.points) * MULTIPLIERS[quest.difficulty]) / 2}
        onChange={(challenge) => onChange({ challenge })}
      />
    </>
  );
}
