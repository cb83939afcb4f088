import { usePathname, useSearchParams } from 'next/navigation';
import { useEffect } from 'react';

const topDialog = (): HTMLDialogElement | undefined =>
  [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')].at(-1);

/**
 * Any dialog over this screen gets an entry in the history, so that Back closes it and stays. Closing it in another way
 * leaves the entry for the next time, since stepping back then would abort any navigation that has just begun.
 */
export function useBackClosesDialogs(): void {
  const address = `${usePathname()}?${useSearchParams()}`;
  useEffect(() => {
    const { pathname } = location;
    let onEntry = Boolean(history.state?.covered);
    function cover(): void {
      if (onEntry || !topDialog()) return;
      history.pushState({ covered: true }, '');
      onEntry = true;
    }
    function follow(): void {
      const wasOnEntry = onEntry;
      onEntry = Boolean(history.state?.covered);
      if (!wasOnEntry || onEntry || location.pathname !== pathname) return;
      const dialog = topDialog();
      if (dialog) dialog.close();
      else history.back();
    }
    const dialogs = new MutationObserver(cover);
    dialogs.observe(document.body, { childList: true });
    addEventListener('popstate', follow);
    cover();
    return () => {
      dialogs.disconnect();
      removeEventListener('popstate', follow);
    };
  }, [address]);
}
