import { findPoints, type FoundPoints } from './find-points';
import { ANSWER_LINE, roleFinder } from './line-roles';
import { type Line, toLines } from './list-lines';
import { ANSWER, checkTaskCount, type ListedTask, type RowProblem, type TaskList } from './listed-task';

const ANSWER_INSIDE = new RegExp(String.raw`[(\[]${ANSWER}([^)\]]+)[)\]]|(?<=[?.\-–—]) ${ANSWER}(.+)`, 'i');
const ROUND_END = new RegExp(String.raw` (?<!\b${ANSWER})(\d{0,2}[05])$`, 'i');
const BARE_BRACKET = /\? ?[(\[]([^:()[\]]{1,60})[)\]]$/;
const RIGHT_CHOICE = /\s?(\*|✓|✔|\((correct|right)\))$/i;

/**
 * Reads a list as people type it. Where lines have numbers or bullets, those are the tasks, and the lines between
 * them are headings or details. Otherwise every line is a task, unless it looks like a heading.
 */
export function readList(text: string): TaskList {
  const lines = toLines(text);
  const pointsOf = pointsFinder(lines);
  const roleAt = roleFinder(lines);
  const list: TaskList = { tasks: [], problems: [], notes: [] };
  let heading: FoundPoints | undefined;
  let title: FoundPoints | undefined;
  let parent: Line | undefined;

  for (const [index, line] of lines.entries()) {
    const role = roleAt(index, parent);
    const task = list.tasks.at(-1);
    if (role === 'title') {
      title = pointsOf(line.words);
      list.name = title.rest.replace(/:$/, '');
    } else if (role === 'heading' || role === 'likely heading') {
      if (role !== 'heading')
        list.problems.push({
          row: line.row,
          message: `“${line.words}” was read as a heading. If it is a task, put a dash before it.`,
        });
      heading = pointsOf(line.words.replace(/:$/, ''));
      parent = undefined;
    } else if (role === 'detail' && task) {
      addDetail(task, line);
    } else if (role === 'task') {
      const { rest, points } = pointsOf(line.words);
      const [found = '', bracketed, trailing] = ANSWER_INSIDE.exec(rest) ?? [];
      checkTaskCount(
        list.tasks.push({
          row: line.row,
          title: rest
            .replace(found, '')
            .replace(/[\s\-–—]$/, '')
            .trim(),
          answer: bracketed ?? trailing,
          category: heading?.rest,
          points: points ?? heading?.points ?? title?.points,
          context: title?.rest,
        }),
      );
      parent = line;
    } else {
      list.problems.push({
        row: line.row,
        message: `“${line.words.slice(0, 60)}” does not look like a task, so it was left out.`,
      });
    }
  }
  list.problems.push(...list.tasks.flatMap(givenAway));
  return list;
}

/** A bracket after a question may be its answer or a hint, and only the writer knows which. */
function givenAway({ row, title = '', answer }: ListedTask): RowProblem[] {
  const [, words] = BARE_BRACKET.exec(title) ?? [];
  if (!words || answer) return [];
  return [
    { row, message: `Players will see “${words}”. If that is the answer, write “(Answer: ${words})”.` },
  ];
}

/** A bare number at a line's end is its points if it is round or small, or if most lines have one. */
function pointsFinder(lines: Line[]): (words: string) => FoundPoints {
  const isYear = ({ points }: FoundPoints): boolean => /^(1[6-9]|20)\d\d$/.test(points ?? '');
  const bare = lines.map(({ words }) => findPoints(words)).filter((found) => found.isBare && !isYear(found));
  const isHabit = bare.length > 1 && bare.length >= lines.length / 2;
  const endsRound =
    lines.filter(({ words }) => ROUND_END.test(words)).length > Math.max(2, 0.6 * lines.length);
  return (words) => {
    const found = findPoints(endsRound ? words.replace(ROUND_END, '\t$1') : words);
    const number = Number(found.points);
    const isLikely = !isYear(found) && (isHabit || number <= 20 || number % 5 === 0);
    return !found.isBare || isLikely ? found : { rest: words };
  };
}

function addDetail(task: ListedTask, { words, marker }: Line): void {
  const [, answer] = ANSWER_LINE.exec(words) ?? [];
  const { rest, points, isBare } = findPoints(words);
  if (answer) {
    task.answer = answer;
  } else if (marker === 'letter' && task.title?.endsWith('?')) {
    const choice = words.replace(RIGHT_CHOICE, '');
    task.choices = [task.choices, choice].filter(Boolean).join('\n');
    if (choice !== words) task.answer = choice;
  } else {
    const givesPoints = points !== undefined && !isBare && !marker;
    if (givesPoints) task.points = points;
    // A line that was wrapped, as in a mail or a PDF, goes on in lower case.
    if (!marker && !task.text && /^\p{Ll}/u.test(words) && !/[.?!:]$/.test(task.title ?? ''))
      task.title = `${task.title} ${givesPoints ? rest : words}`;
    else
      task.text = [task.text, givesPoints ? rest : `${marker ? '• ' : ''}${words}`]
        .filter(Boolean)
        .join('\n');
  }
}
