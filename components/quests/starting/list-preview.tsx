import type { ReactNode } from 'react';
import { MissionSummary } from '@/components/quests/mission-summary';
import { Alert } from '@/components/ui/alert';
import { RowList } from '@/components/ui/list';
import type { Question } from '@/lib/games/question/schema';
import { formatCount } from '@/lib/rules/format';
import type { MissionImportView } from '@/lib/schemas/quests/mission-imports';

function rightAnswer(question: Question): string {
  if (question.type === 'text') return question.answers.join(' or ');
  if (question.type === 'choice') return question.choices[question.correct] ?? '';
  return question.tolerance ? `${question.answer} ± ${question.tolerance}` : String(question.answer);
}

function Detail({ label, children }: { label: string; children: string }): ReactNode {
  return (
    <p className="mt-0.5 text-sm whitespace-pre-line">
      <span className="text-muted">{label}:</span> <bdi>{children}</bdi>
    </p>
  );
}

/** `unit` is what the problems' numbers count. */
export function ListPreview({ list, unit }: { list: MissionImportView; unit: 'Line' | 'Row' }): ReactNode {
  const remarks = [
    ...list.problems.map(({ row, title, message }) =>
      row ? `${unit} ${row}${title ? `, “${title}”` : ''}: ${message}` : message,
    ),
    ...list.notes,
  ];
  return (
    <>
      {remarks.length > 0 && (
        <Alert tone="warning" title={`${formatCount(remarks.length, 'thing')} to check`}>
          <ul className="mt-1 list-disc space-y-1 pl-4 text-sm">
            {remarks.map((remark, index) => (
              <li key={index}>{remark}</li>
            ))}
          </ul>
        </Alert>
      )}
      <RowList aria-label="Missions in the list" className="shrink-0 shadow-none empty:hidden">
        {list.missions.map((mission) => (
          <li key={mission.key} className="px-3 py-2">
            <MissionSummary mission={mission} />
            {mission.text && <Detail label="Instructions">{mission.text}</Detail>}
            {mission.task.kind === 'question' && (
              <Detail label="Answer">{rightAnswer(mission.task.question)}</Detail>
            )}
          </li>
        ))}
      </RowList>
    </>
  );
}
