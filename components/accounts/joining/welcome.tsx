import { Flag, Play } from 'lucide-react';
import { type MouseEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { TicketCard } from '@/components/accounts/tickets/ticket-card';
import { Alert } from '@/components/ui/alert';
import { LinkButton } from '@/components/ui/button';
import { playPath } from '@/lib/rules/page-paths';
import type { TicketView } from '@/lib/schemas/accounts/walk-ups';

/** A hunt that is about to start, or has. */
export interface Imminent {
  competitionId: string;
  hasStarted: boolean;
}

export interface Newcomer {
  /** Nothing for one who plays alone. */
  teamName?: string;
  ticket: TicketView;
}

/** What a newcomer needs of the lobby on the day, which spares the server a page for each of a crowd. */
export function Welcome({ competitionId, hasStarted, teamName, ticket }: Imminent & Newcomer): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  // The form that had the focus is gone.
  useEffect(() => heading.current?.focus(), []);
  const [wasOffline, setWasOffline] = useState(false);
  useEffect(() => {
    const forget = (): void => setWasOffline(false);
    window.addEventListener('online', forget);
    return () => window.removeEventListener('online', forget);
  }, []);

  /** The phone has kept no page yet, and leaving this one would lose sight of the ticket. */
  function stayWithoutSignal(event: MouseEvent): void {
    if (navigator.onLine) return;
    setWasOffline(true);
    event.preventDefault();
    // Else the progress bar takes it for a page on its way.
    event.nativeEvent.stopPropagation();
  }

  return (
    <>
      <h2 ref={heading} tabIndex={-1} data-welcome className="text-2xl outline-none">
        {teamName ? `You are on ${teamName}` : 'You are in'}
      </h2>
      <TicketCard ticket={ticket} />
      {/* A whole page load, which the service worker keeps for offline use. Within the app it would be fetched twice. */}
      <a
        href={playPath(competitionId)}
        className="button"
        data-variant="accent"
        data-size="lg"
        onClick={stayWithoutSignal}
      >
        {hasStarted ? <Play /> : <Flag />} {hasStarted ? 'Play' : 'Go to the starting line'}
      </a>
      {wasOffline && (
        <Alert tone="warning">You are in, but there is no signal. Tap again when it is back.</Alert>
      )}
      <LinkButton variant="secondary" href={`/competitions/${competitionId}`} onClick={stayWithoutSignal}>
        {teamName ? 'See my team in the lobby' : 'Go to the lobby'}
      </LinkButton>
    </>
  );
}
