'use client';

import clsx from 'clsx';
import { Search } from 'lucide-react';
import { useRouter, useSearchParams } from 'next/navigation';
import { type ReactNode, useEffect, useRef, useTransition } from 'react';
import { LIMITS } from '@/lib/rules/limits';
import { Spinner } from './spinner';

const TYPING_PAUSE_MS = 300;

/** Keeps `?q=` in step with what is typed, and goes back to the first page. */
export function SearchBox({ label, className }: { label: string; className?: string }): ReactNode {
  const router = useRouter();
  const query = useSearchParams().get('q') ?? '';
  const input = useRef<HTMLInputElement>(null);
  const timer = useRef<number>(undefined);
  const [searching, startSearching] = useTransition();

  useEffect(() => () => clearTimeout(timer.current), []);
  useEffect(() => {
    if (input.current && input.current !== document.activeElement) input.current.value = query;
  }, [query]);

  function search(delayMs: number): void {
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => {
      const params = new URLSearchParams(location.search);
      const text = input.current?.value.trim();
      params.delete('cursor');
      if (text) params.set('q', text);
      else params.delete('q');
      startSearching(() => router.replace(`${location.pathname}?${params}`, { scroll: false }));
    }, delayMs);
  }

  return (
    <form
      role="search"
      aria-label={label}
      className={clsx('relative min-w-0', className)}
      onSubmit={(event) => {
        event.preventDefault();
        search(0);
      }}
    >
      <span className="text-muted pointer-events-none absolute inset-y-0 left-4 flex items-center">
        {searching ? <Spinner /> : <Search className="size-5" />}
      </span>
      <input
        ref={input}
        type="search"
        name="q"
        aria-label={label}
        placeholder={label}
        defaultValue={query}
        maxLength={LIMITS.nameLength}
        onInput={() => search(TYPING_PAUSE_MS)}
        className="control rounded-full pl-11"
      />
    </form>
  );
}
