import { type ReactNode, useState } from 'react';
import { NumberField } from '@/components/games/number-field';
import { PictureField } from '@/components/quests/editor/picture-field';
import { openingWords, repeatWords } from '@/components/quests/mission-summary';
import { TASK_WORDS, wordsOfKind } from '@/components/quests/task-words';
import { Disclosure } from '@/components/ui/disclosure';
import { Checkbox, SelectField, TextArea, TextField } from '@/components/ui/fields';
import { TASK_SETTINGS } from '@/lib/client/task-settings';
import { DEFAULT_POINTS } from '@/lib/rules/quests/quest';
import type { Mission } from '@/lib/rules/quests/missions/mission';
import { isRiddle } from '@/lib/rules/quests/missions/riddle';
import type { Task, TaskKindId } from '@/lib/rules/quests/tasks/registry';
import { LabelField } from './label-field';
import type { MissionProps, Surroundings } from './mission-props';
import { OpeningFields } from './opening-fields';
import { formOf } from './task-forms';

/** A new mission takes after the one before it. */
export function blankMission(before?: Mission): Mission {
  const blank: Mission = {
    key: '',
    title: '',
    category: before?.category,
    points: before?.points ?? DEFAULT_POINTS,
    task: { kind: 'photo', review: 'first' },
    times: 1,
  };
  return before ? { ...blank, task: formOf(before.task.kind).blank({ ...before, title: '' }) } : blank;
}

/** A question that was only its mission's title goes on being that. */
function retitled({ title: old, task }: Mission, title: string): Partial<Mission> {
  const follows = task.kind === 'question' && task.question.prompt === old;
  return follows ? { title, task: { ...task, question: { ...task.question, prompt: title } } } : { title };
}

export function KindOptions(): ReactNode {
  return Object.keys({ ...TASK_WORDS, ...TASK_SETTINGS }).map((kind) => (
    <option key={kind} value={kind}>
      {wordsOfKind(kind).label}
    </option>
  ));
}

/** With `keepsKind`, its kind of task cannot be changed, as when teams may have done it. */
export function MissionFields(props: MissionProps & Surroundings & { keepsKind?: boolean }): ReactNode {
  const { prefix, mission, missions, onChange } = props;
  const { task } = mission;
  const { Fields } = formOf(task.kind);
  // What was written for one kind is still there after a look at another.
  const [written, setWritten] = useState<Partial<Record<TaskKindId, Task>>>({});

  function chooseKind(kind: TaskKindId): void {
    setWritten({ ...written, [task.kind]: task });
    onChange({ task: written[kind] ?? formOf(kind).blank(mission) });
  }

  return (
    <>
      <TextField
        name={`${prefix}title`}
        label="Title"
        autoComplete="off"
        autoFocus={mission.title === ''}
        value={mission.title}
        onChange={({ target }) => onChange(retitled(mission, target.value))}
      />
      <div className="flex flex-wrap gap-3 *:grow">
        <SelectField
          name={`${prefix}task.kind`}
          label="Task"
          hint={wordsOfKind(task.kind).hint}
          className="basis-full sm:basis-52"
          disabled={props.keepsKind}
          value={task.kind}
          onChange={({ target }) => chooseKind(target.value as TaskKindId)}
        >
          <KindOptions />
        </SelectField>
        <NumberField
          name={`${prefix}points`}
          label="Points"
          className="basis-[5rem]"
          inputMode="numeric"
          value={mission.points}
          onChange={(points) => onChange({ points })}
        />
        <LabelField
          name={`${prefix}category`}
          label="Category"
          className="basis-36"
          value={mission.category}
          used={missions.map(({ category }) => category)}
          onChange={(category) => onChange({ category })}
        />
      </div>
      <TextArea
        name={`${prefix}text`}
        label="Details"
        placeholder="Optional"
        rows={2}
        value={mission.text ?? ''}
        onChange={({ target }) => onChange({ text: target.value || undefined })}
      />
      <Fields name={`${prefix}task`} task={task} onChange={(changed) => onChange({ task: changed })} />
      {(task.kind === 'photo' || task.kind === 'video') && (
        <Checkbox
          name={`${prefix}task.riddle`}
          label={`A ${task.kind} of it gives the answer away`}
          hint="A hunt’s feed then shows it only to those who have solved it, and the big screen never does."
          checked={isRiddle(mission)}
          onChange={({ target }) => onChange({ task: { ...task, riddle: target.checked } })}
        />
      )}
      <PictureField
        name={`${prefix}picture`}
        noun="picture"
        id={mission.pictureId}
        alt={mission.pictureAlt}
        onChange={({ id, alt }) => onChange({ pictureId: id, pictureAlt: alt })}
      />
      <Disclosure
        summary={<Summary title="When it is open" now={openingWords(mission)} otherwise="From the start" />}
      >
        <OpeningFields {...props} />
      </Disclosure>
      <Disclosure
        summary={
          <Summary
            title="Repeats and reveals"
            now={[...repeatWords(mission), ...(mission.reveal ? ['Reveals a text'] : [])]}
            otherwise="Scores once"
          />
        }
      >
        <RepeatFields {...props} />
        <TextArea
          name={`${prefix}reveal`}
          label="Doing it reveals"
          hint="The team keeps this in its notebook, such as two letters of a last puzzle."
          rows={2}
          value={mission.reveal ?? ''}
          onChange={({ target }) => onChange({ reveal: target.value || undefined })}
        />
      </Disclosure>
    </>
  );
}

export function RepeatFields({ prefix, mission, onChange }: MissionProps): ReactNode {
  return (
    <div>
      <NumberField
        name={`${prefix}times`}
        label="Times that it can score"
        inputMode="numeric"
        value={mission.times}
        onChange={(times) => onChange({ times })}
      />
      <Checkbox
        name={`${prefix}eachDay`}
        label="Afresh each day"
        checked={mission.eachDay ?? false}
        onChange={({ target }) => onChange({ eachDay: target.checked || undefined })}
      />
    </div>
  );
}

function Summary({ title, now, otherwise }: { title: string; now: string[]; otherwise: string }): ReactNode {
  return (
    <>
      {title} <span className="text-muted block text-sm font-normal">{now.join(' · ') || otherwise}</span>
    </>
  );
}
