/** A second Enter must not press what has moved under the focus, and a field would raise a phone's keyboard. */
const CONTROL = 'a, button, input, select, textarea, summary';

function takesFocus(place: Element | null): boolean {
  if (!(place instanceof HTMLElement) || place.matches(CONTROL)) return false;
  const isLent = !place.hasAttribute('tabindex');
  const lend = (on: boolean): void => {
    if (on) place.tabIndex = -1;
    else place.removeAttribute('tabindex');
    place.toggleAttribute('data-holds-focus', on);
  };
  if (isLent) lend(true);
  place.focus({ preventScroll: true });
  const hasTaken = document.activeElement === place;
  if (isLent && hasTaken) place.addEventListener('blur', () => lend(false), { once: true });
  else if (isLent) lend(false);
  return hasTaken;
}

/**
 * When the focused control is removed or disabled, a screen reader starts again from the top of the page. Unless the
 * screen has put the focus somewhere itself, this hands it to the nearest thing that is left.
 */
export function keepFocus(): void {
  let focused: Element | undefined;
  /** Nearest first. */
  let around: (Element | null)[] = [];
  /** The same for what opened a dialog, which may be gone by the time that the dialog closes. */
  let behind: (Element | null)[] = [];

  addEventListener('focusin', ({ target }) => {
    if (!(target instanceof Element)) return;
    focused = target;
    around = [];
    for (let part = target; part.parentElement && part !== document.body; part = part.parentElement)
      around.push(
        part,
        ...(part.matches('li, tr') ? [part.nextElementSibling, part.previousElementSibling] : []),
      );
    if (target.closest('dialog')) around.push(...behind);
    else behind = around;
  });

  function rescue(): void {
    if (!focused || (focused.isConnected && !focused.matches(':disabled'))) return;
    const isLost = [focused, document.body].includes(document.activeElement ?? focused);
    focused = undefined;
    if (isLost) [...around, document.querySelector('main')].some(takesFocus);
  }
  new MutationObserver(() => focused && setTimeout(rescue)).observe(document, {
    subtree: true,
    childList: true,
    attributeFilter: ['disabled'],
  });
}
