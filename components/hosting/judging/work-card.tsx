import { Check, X } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react';
import { Alert } from '@/components/ui/alert';
import { Button } from '@/components/ui/button';
import { TextField } from '@/components/ui/fields';
import { formatCount, formatNumber } from '@/lib/rules/format';
import { LIMITS } from '@/lib/rules/limits';
import type { WorkView } from '@/lib/schemas/hosting/judging';
import type { Verdict } from './desk-state';
import { Evidence } from './evidence';
import { shortcutOf, useKeysFocus } from './use-keys';
import { WorkHeading, WorkStanding } from './work-facts';
import { likeliestReason, nameOf, reasonsFor } from './work-words';

interface WorkCardProps {
  work: WorkView;
  busy?: boolean;
  canUndo?: boolean;
  problem?: string;
  onVerdict: (verdict: Verdict) => void;
}

/** Checked here, since the work leaves the screen before the server could refuse it. */
function problemWith(typed: string, most: number): string | undefined {
  return /^\d*$/.test(typed.trim()) && Number(typed) <= most
    ? undefined
    : `Give a whole number from 0 to ${formatNumber(most)}.`;
}

const numberIn = (typed: string): number | undefined => (typed.trim() ? Number(typed) : undefined);

/** One submission and its verdict, by button, key or swipe. */
export function WorkCard({ work, busy, canUndo, problem, onVerdict }: WorkCardProps): ReactNode {
  const [note, setNote] = useState('');
  const [bonus, setBonus] = useState('');
  const [percent, setPercent] = useState('');
  const bonusField = useRef<HTMLInputElement>(null);
  const errors = { bonus: problemWith(bonus, LIMITS.points), percent: problemWith(percent, 100) };
  const reasons = reasonsFor(work);
  const worth = Math.round(work.missionPoints);

  function approve(): void {
    if (busy || errors.bonus || errors.percent) return;
    const share = numberIn(percent);
    onVerdict({
      approve: true,
      note: note.trim() || undefined,
      bonus: numberIn(bonus),
      share: share && share / 100,
    });
  }

  function sendBack(reason = note.trim() ? '' : likeliestReason(work).note): void {
    if (!busy) onVerdict({ approve: false, note: `${reason} ${note}`.trim().slice(0, LIMITS.textLength) });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const key = shortcutOf(event);
    const reason = reasons[Number(key) - 1];
    if (key === 'arrowright' || key === 'a') approve();
    else if (key === 'arrowleft' || key === 's') sendBack();
    else if (key === 'b') bonusField.current?.focus();
    else if (reason) sendBack(reason.note);
    else return;
    event.preventDefault();
  }

  const award = {
    inputMode: 'numeric',
    autoComplete: 'off',
    className: 'min-w-0 grow basis-20',
    onKeyDown: ({ key }: KeyboardEvent) => key === 'Enter' && approve(),
  } as const;
  const waiting = { 'aria-disabled': busy || undefined };

  return (
    <div
      ref={useKeysFocus()}
      role="group"
      aria-label={nameOf(work)}
      tabIndex={-1}
      onKeyDown={onKeyDown}
      className="grid gap-x-5 gap-y-3 outline-none *:min-w-0 md:grid-cols-[3fr_2fr] md:grid-rows-[auto_1fr]"
    >
      <div className="md:col-start-2">
        <WorkHeading work={work} />
      </div>
      <div className="md:col-start-1 md:row-span-2 md:row-start-1">
        <Evidence work={work} onSwipe={(right) => (right ? approve() : sendBack())} />
      </div>
      <div className="flex flex-col gap-3">
        {problem && <Alert tone="danger">{problem}</Alert>}
        <WorkStanding work={work} />
        <div className="flex flex-wrap gap-2 *:grow">
          <Button variant="secondary" {...waiting} onClick={() => sendBack()}>
            <X /> Send back
          </Button>
          <Button {...waiting} onClick={approve}>
            <Check /> Approve
          </Button>
        </div>
        <div className="flex flex-wrap items-start gap-2">
          <TextField
            name="note"
            label="Note to the sender"
            autoComplete="off"
            maxLength={LIMITS.textLength}
            className="min-w-0 grow-5 basis-36"
            value={note}
            onChange={({ target }) => setNote(target.value)}
          />
          {work.kind === 'station' && (
            <TextField
              {...award}
              name="share"
              label="% of points"
              placeholder={String(Math.round(100 * (work.share ?? 1)))}
              error={errors.percent}
              value={percent}
              onChange={({ target }) => setPercent(target.value)}
            />
          )}
          <TextField
            {...award}
            ref={bonusField}
            name="bonus"
            label="Bonus"
            placeholder={String(work.bonus ?? 0)}
            error={errors.bonus}
            value={bonus}
            onChange={({ target }) => setBonus(target.value)}
          />
        </div>
        {!errors.bonus && worth > 0 && Number(bonus) > worth && (
          <Alert tone="warning">
            That bonus is more than the mission’s own {formatCount(worth, 'point')}.
          </Alert>
        )}
        <div role="group" aria-label="Send back with a reason" className="flex flex-wrap gap-1.5">
          <p aria-hidden className="w-full font-bold">
            Send back with a reason
          </p>
          {reasons.map((reason, index) => (
            <Button
              key={reason.label}
              variant="secondary"
              size="sm"
              title={reason.note}
              {...waiting}
              onClick={() => sendBack(reason.note)}
            >
              <kbd aria-hidden className="text-muted pointer-coarse:hidden">
                {index + 1}
              </kbd>
              {reason.label}
            </Button>
          ))}
        </div>
        <p className="text-muted text-sm pointer-coarse:hidden">
          Keys: → approves, ← sends back, a number gives its reason, B goes to the bonus
          {canUndo && ', U undoes'}.
        </p>
        <p className="text-muted text-sm not-pointer-coarse:hidden">
          Swipe right to approve, or left to send back.
        </p>
      </div>
    </div>
  );
}
