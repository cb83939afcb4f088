import { formatCount } from '@/lib/rules/format';
import type { DeskView, WorkView } from '@/lib/schemas/hosting/judging';
import type { ReviewsInput } from '@/lib/schemas/hosting/missions';

export type Verdict = Omit<ReviewsInput, 'ids' | 'onlyWaiting'>;

export interface Ruling {
  work: Pick<WorkView, 'id' | 'missionId'>;
  verdict: Verdict;
}

export interface DeskState {
  /** All that this screen holds and has not judged, in order. */
  held: WorkView[];
  /** The part of it that is on show. Nothing joins it unasked, so nothing is approved unseen. */
  shown: WorkView[];
  /** Absent until the first answer. */
  missions?: DeskView['missions'];
}

/** The next `size` come on show once nothing is left there. */
export function withHeld(state: DeskState, held: WorkView[], size: number): DeskState {
  const still = state.shown.flatMap(({ id }) => held.find((work) => work.id === id) ?? []);
  return { ...state, held, shown: still.length > 0 ? still : held.slice(0, size) };
}

/** Takes away what has been judged here, whether or not the server has heard. */
export function without(state: DeskState, rulings: Ruling[], size: number): DeskState {
  const held = state.held.filter(({ id }) => !rulings.some(({ work }) => work.id === id));
  const missions = state.missions?.map((mission) => ({
    ...mission,
    waiting: Math.max(
      0,
      mission.waiting - rulings.filter(({ work }) => work.missionId === mission.id).length,
    ),
  }));
  return withHeld({ ...state, missions }, held, size);
}

/** One call to the API for each different verdict. */
export function groupRulings(rulings: Ruling[]): Ruling[][] {
  const groups = new Map<string, Ruling[]>();
  for (const ruling of rulings) {
    const key = JSON.stringify(ruling.verdict);
    groups.set(key, [...(groups.get(key) ?? []), ruling]);
  }
  return [...groups.values()];
}

/** Said aloud, so that a slip of the finger is seen while it can be undone. */
export function bonusWords(verdict?: Verdict): string {
  return verdict?.bonus ? `, with a bonus of ${formatCount(verdict.bonus, 'point')}` : '';
}

export function describeRulings(rulings: Ruling[]): string {
  const approved = rulings.filter(({ verdict }) => verdict.approve).length;
  const sentBack = rulings.length - approved;
  if (sentBack === 0) return `Approved ${approved}${bonusWords(rulings[0]?.verdict)}.`;
  return approved === 0 ? `Sent back ${sentBack}.` : `Approved ${approved} and sent back ${sentBack}.`;
}
