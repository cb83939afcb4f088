import { unreadable } from '@/lib/files/file-problems';
import { openFile, type OpenedFile } from '@/lib/files/open-file';
import { tableIn } from '@/lib/files/tables/read-table';
import { rateHeader } from '@/lib/files/tables/table';
import { formatCount } from '@/lib/rules/format';
import { LIMITS } from '@/lib/rules/limits';
import { commonPoints, keyMaker } from '@/lib/rules/quests/missions/mission-lists';
import { neverOpening } from '@/lib/rules/quests/missions/never-open';
import type { MissionImportView } from '@/lib/schemas/quests/mission-imports';
import type { MissionInput } from '@/lib/schemas/quests/missions';
import type { TaskList } from './listed-task';
import { missionOf, pointsIn } from './mission-of';
import { readList } from './read-list';
import { readSheet } from './read-sheet';
import { columnsByValue, TASK_TABLE } from './task-columns';

/** Reads a pasted list, a CSV or a workbook into missions. A file that cannot be read, or is past a limit, is refused. */
export async function readTasks(bytes: Uint8Array): Promise<MissionImportView> {
  const list = await listIn(asText(openFile(bytes)));
  const { tasks, problems, notes } = list;
  const stated = tasks.flatMap((task) => pointsIn(task.points) ?? []);
  const points = commonPoints(stated);
  if (stated.length > 0 && stated.length < tasks.length)
    notes.push(
      `${formatCount(tasks.length - stated.length, 'mission has', 'missions have')} no points, and got ${points}.`,
    );

  const keyFor = keyMaker(
    [],
    tasks.flatMap(({ key }) => key ?? []),
  );
  const read = tasks.flatMap((task) => {
    const key = keyFor(task.key?.replace(/\s+/g, ' ').slice(0, LIMITS.nameLength));
    const mission = missionOf(task, { key, points }, (message) => problems.push({ row: task.row, message }));
    return mission ? { row: task.row, mission } : [];
  });
  const missions = withTitlesAsKeys(read.map(({ mission }) => mission));
  for (const { index, message } of neverOpening(missions))
    problems.push({ row: read[index]?.row ?? 0, message });
  if (missions.length === 0)
    problems.unshift({ row: 0, message: 'No tasks were found. Put each on a line or row of its own.' });
  const titles = new Map(read.map(({ row, mission }) => [row, mission.title]));
  return {
    name: list.name?.slice(0, LIMITS.nameLength).trim() || undefined,
    missions,
    problems: problems
      .sort((a, b) => a.row - b.row)
      .slice(0, LIMITS.missionsPerQuest)
      .map((problem) => ({ ...problem, title: titles.get(problem.row) })),
    notes,
  };
}

/** A list of tick boxes begins as JSON does. */
function asText(file: OpenedFile): OpenedFile {
  if (file.kind === 'json' && /^\s*\[ ?\] ?\S/.test(file.text)) return { kind: 'delimited', text: file.text };
  if (file.kind === 'delimited' || file.kind === 'workbook') return file;
  throw unreadable('This file is not a list of tasks. Paste the list, or save it as CSV or XLSX.');
}

/** A sheet is known by its header, or else by a column of points or types. Anything else is a typed list. */
async function listIn(file: OpenedFile): Promise<TaskList> {
  const table = await tableIn(file, TASK_TABLE);
  const withNotes = (list: TaskList): TaskList => ({ ...list, notes: [...table.notes, ...list.notes] });
  const isWide = table.rows.filter(({ cells }) => cells.length > 1).length > table.rows.length / 2;
  const isWidened = isWide && table.headers.filter(Boolean).length > 1;
  if (rateHeader(table.headers, TASK_TABLE) > (isWidened ? 0 : 1)) return withNotes(readSheet(table));

  const whole = await tableIn(file, { ...TASK_TABLE, isEntry: () => true });
  const columns = columnsByValue(whole.rows);
  if (columns && !(file.kind === 'delimited' && /^\s*([-•*]|\d+[.)]) \S/m.test(file.text)))
    return withNotes(readSheet({ ...whole, columns }));
  if (file.kind === 'delimited') return readList(file.text);
  const lines = Array.from({ length: whole.rows.at(-1)?.row ?? 0 }, () => '');
  for (const { row, cells } of whole.rows) lines[row - 1] = cells.join('\t').replaceAll('\n', ' ');
  return withNotes(readList(lines.join('\n')));
}

/** People who fill in "After" by hand name a mission by its title. */
function withTitlesAsKeys(missions: MissionInput[]): MissionInput[] {
  const keys = new Set(missions.map(({ key }) => key));
  const byTitle = new Map(missions.map(({ key, title }) => [title.toLowerCase(), key]));
  const keyOf = (named: string): string =>
    keys.has(named) ? named : (byTitle.get(named.toLowerCase()) ?? named);
  return missions.map((mission) =>
    mission.after ? { ...mission, after: mission.after.map(keyOf) } : mission,
  );
}
